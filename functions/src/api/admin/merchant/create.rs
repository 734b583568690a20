use nightdesk_domain::accounts::merchant::{Collection, Merchant};

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/merchant/create", Access::Staff(Permission::Administer), "Add a merchant")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Made up for you if left out.
    merchant_id: Option<Id>,
    name: Name,
    /// `direct` if left out, which says that the operator owns it.
    #[serde(default)]
    collection: Collection,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Revised<Merchant>> {
    let merchant_id = input.merchant_id.unwrap_or_else(|| tx.new_id());
    if tx.get(items::merchant(&merchant_id)).await?.is_some() {
        return Err(Refusal::exists("merchant_id").into());
    }
    call.audit(&tx, Some(&Scope::merchant(&merchant_id)), &merchant_id, None)?;
    let merchant = Merchant::new(merchant_id, input.name, input.collection);
    tx.put(&merchant)?;
    Ok(merchant.into())
}
