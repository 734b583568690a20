use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/mall/receive",
        Access::User,
        "Confirm that one shop's goods have come, or its service is done",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    shop_id: Id,
    /// Needed for goods that you collect, whose code then stops working.
    #[serde(default)]
    has_collected: bool,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    mall::as_customer(&tx, &call, (&input.order_id, &input.shop_id), |sub| {
        sub.receive(input.has_collected, tx.now())
    })
    .await
}
