use nightdesk_domain::mall::{Shop, ShopTerms};

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/shop/update",
        Access::Staff(Duty::Own),
        "Change or close a shop. Existing orders keep their terms",
    )
    .command(decide)
}

/// What is left out stays as it is.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    shop_id: Id,
    name: Option<Name>,
    delivery: Option<ShopTerms>,
    is_open: Option<bool>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Shop> {
    let mut shop = scopes::shop(&tx, &call, &input.shop_id).await?;
    shop.name = input.name.unwrap_or(shop.name);
    shop.delivery = input.delivery.unwrap_or(shop.delivery);
    shop.is_open = input.is_open.unwrap_or(shop.is_open);
    shop.delivery.validate()?;
    tx.put(&shop)?;
    call.audit(&tx, Some(&shop.scope()), &shop.shop_id, None)?;
    Ok(shop)
}
