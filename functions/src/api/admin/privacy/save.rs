use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::registry::privacy::PrivacySettings;

use crate::prelude::*;
use crate::workflows::accounts::agreements;

pub fn endpoint() -> Function {
    let summary = "Change the privacy policy or the terms. Every user is asked to agree again";
    Endpoint::post("/api/admin/privacy/save", Access::Staff(Permission::Administer), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, save: Save<Empty, PrivacySettings>) -> Result<Revised<PrivacySettings>> {
    let privacy = save.apply(Some(&agreements::privacy_settings(&tx).await?))?;
    tx.put(&privacy)?;
    call.audit(&tx, None, &Merchant::platform_id(), None)?;
    Ok(privacy.into())
}
