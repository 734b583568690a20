use nightdesk_domain::language::Phrase;
use nightdesk_domain::registry::privacy::PrivacySettings;

use crate::prelude::*;
use crate::workflows::accounts::agreements;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    let summary =
        "Read the settings of the privacy policy and terms, and the texts that are written from them";
    Endpoint::get("/api/admin/privacy/detail", Access::Staff(Permission::Administer), summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct PrivacyDetail {
    #[serde(flatten)]
    settings: Revised<PrivacySettings>,
    /// False while the policy does not say who the operator is, how to reach it and where the data is.
    is_complete: bool,
    /// Each is in force unless you have given your own.
    standard_policy: StandardWording,
    standard_terms: StandardWording,
}

#[derive(Serialize, JsonSchema)]
struct StandardWording {
    en: String,
    zh: String,
}

async fn read(tx: Tx, _: Call, _: Empty) -> Result<PrivacyDetail> {
    let (privacy, settings) = (agreements::privacy_settings(&tx).await?, settings::load(&tx).await?);
    let wording = |Phrase { en, zh }| StandardWording { en, zh };
    Ok(PrivacyDetail {
        is_complete: privacy.is_complete(),
        standard_policy: wording(privacy.standard_policy(&settings)),
        standard_terms: wording(privacy.standard_terms(&settings)),
        settings: privacy.into(),
    })
}
