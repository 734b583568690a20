use crate::prelude::*;
use crate::views::sub_order::SubOrderView;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/shop-order/cancel",
        Access::Staff(Permission::Own),
        "Cancel a sub-order that is not shipped or redeemed, with a full refund",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    shop_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<SubOrderView> {
    mall::as_merchant(&tx, &call, (&input.order_id, &input.shop_id), Some(input.reason), |sub| {
        sub.cancel(tx.now())
    })
    .await
}
