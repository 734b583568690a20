use nightdesk_domain::merchant::Merchant;
use nightdesk_domain::settings::Settings;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Replace the platform's settings. Existing orders and past days' figures stay as they are";
    Endpoint::post("/api/admin/settings/save", Access::Staff(Duty::Administer), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, settings: Settings) -> Result<Settings> {
    settings.validate()?;
    tx.overwrite(&settings)?;
    call.audit(&tx, None, &Merchant::platform_id(), None)?;
    Ok(settings)
}
