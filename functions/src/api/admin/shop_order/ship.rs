use nightdesk_domain::shipping::Tracking;

use crate::prelude::*;
use crate::views::sub_order::SubOrderView;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/shop-order/ship",
        Access::Staff(Permission::Own),
        "Say that goods are sent, or ready to be collected",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    shop_id: Id,
    /// Needed unless the customer collects.
    tracking: Option<Tracking>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<SubOrderView> {
    mall::as_merchant(&tx, &call, (&input.order_id, &input.shop_id), None, |sub| {
        sub.ship(input.tracking, tx.now())
    })
    .await
}
