use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    Endpoint::post("/api/mall/book", Access::User, "Tell a shop when you will come for a service")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    shop_id: Id,
    start: Moment,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    mall::as_customer(&tx, &call, (&input.order_id, &input.shop_id), |sub| sub.book(input.start.0, tx.now()))
        .await
}
