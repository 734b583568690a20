use nightdesk_domain::registry::MerchantRules;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    let summary = "Read a merchant's top-up terms and its managers' limits";
    Endpoint::get("/api/admin/merchant/settings", Access::Staff(Permission::Manage), summary).query(read)
}

/// A manager names their venue.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Revised<MerchantRules>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let scope = scope.ok_or_else(|| Refusal::invalid("merchant_id", phrase!("it is needed", "不能为空")))?;
    Ok(settings::of_merchant(&tx, &scope.merchant_id).await?.rules.into())
}
