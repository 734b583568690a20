use nightdesk_domain::mall::{Shop, ShopTerms};

use crate::prelude::*;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/shop/update",
        Access::Staff(Permission::Own),
        "Change or close a shop. Existing orders keep their terms",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    shop_id: Id,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    /// Free shipping and no pick-up if null.
    #[serde(default)]
    delivery: ShopTerms,
    is_open: bool,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<Shop>> {
    let before = mall::shop(&tx, &call, &save.target.shop_id).await?;
    let Form { name, delivery, is_open } = save.apply(Some(&before))?;
    let shop = Shop { name, delivery, is_open, ..before };
    shop.delivery.validate()?;
    tx.put(&shop)?;
    call.audit(&tx, Some(&shop.scope()), &shop.shop_id, None)?;
    Ok(shop.into())
}
