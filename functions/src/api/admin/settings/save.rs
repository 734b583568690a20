use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::registry::Settings;

use crate::prelude::*;
use crate::workflows::imports::uploads;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    let summary = "Change the platform's settings. Existing orders and past days' figures stay as they are";
    Endpoint::post("/api/admin/settings/save", Access::Staff(Permission::Administer), summary)
        .with_capability(Capability::Files)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, save: Save<Empty, Settings>) -> Result<Revised<Settings>> {
    let before = settings::load(&tx).await?;
    let settings = save.apply(Some(&before))?;
    uploads::check_new_images(&tx, &call, before.brand.logo_id.as_slice(), settings.brand.logo_id.as_slice())
        .await?;
    settings.validate()?;
    tx.put(&settings)?;
    call.audit(&tx, None, &Merchant::platform_id(), None)?;
    Ok(settings.into())
}
