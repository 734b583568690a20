use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::registry::Settings;

use crate::prelude::*;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    let summary = "Change the platform's settings. Existing orders and past days' figures stay as they are";
    Endpoint::post("/api/admin/settings/save", Access::Staff(Permission::Administer), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, save: Save<Empty, Settings>) -> Result<Revised<Settings>> {
    let settings = save.apply(Some(&settings::load(&tx).await?))?;
    settings.validate()?;
    tx.put(&settings)?;
    call.audit(&tx, None, &Merchant::platform_id(), None)?;
    Ok(settings.into())
}
