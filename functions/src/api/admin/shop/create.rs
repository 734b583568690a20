use nightdesk_domain::mall::{Shop, ShopTerms};

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/shop/create", Access::Staff(Permission::Own), "Add a shop").command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Made up for you if left out.
    shop_id: Option<Id>,
    merchant_id: Id,
    name: Name,
    /// Free shipping and no pick-up if left out.
    #[serde(default)]
    delivery: ShopTerms,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Revised<Shop>> {
    let scope = scopes::merchant(&tx, &call, &input.merchant_id).await?;
    tx.peek_required(items::merchant(&input.merchant_id)).await?;
    let shop_id = input.shop_id.unwrap_or_else(|| tx.new_id());
    let shop = Shop {
        shop_id,
        merchant_id: input.merchant_id,
        name: input.name,
        delivery: input.delivery,
        is_open: true,
    };
    shop.delivery.validate()?;
    if tx.get(items::shop(&shop.shop_id)).await?.is_some() {
        return Err(Refusal::exists("shop_id").into());
    }
    tx.put(&shop)?;
    call.audit(&tx, Some(&scope), &shop.shop_id, None)?;
    Ok(shop.into())
}
