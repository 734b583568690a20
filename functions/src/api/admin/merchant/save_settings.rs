use nightdesk_domain::registry::{MerchantRules, MerchantSettings};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    let summary = "Change a merchant's top-up terms or its managers' limits";
    Endpoint::post("/api/admin/merchant/save-settings", Access::Staff(Permission::Own), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    merchant_id: Id,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, MerchantRules>) -> Result<Revised<MerchantRules>> {
    let merchant_id = &save.target.merchant_id;
    let scope = scopes::merchant(&tx, &call, merchant_id).await?;
    let rules = save.apply(Some(&settings::of_merchant(&tx, merchant_id).await?.rules))?;
    rules.validate()?;
    tx.put(&MerchantSettings { merchant_id: merchant_id.clone(), rules: rules.clone() })?;
    call.audit(&tx, Some(&scope), merchant_id, None)?;
    Ok(rules.into())
}
