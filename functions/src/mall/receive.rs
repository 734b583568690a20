use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::mall::{self, SubOrderInput};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/mall/receive",
        Access::User,
        "Confirm that one shop's goods have come, or its service is done",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, input: SubOrderInput) -> Result<OrderView> {
    mall::as_customer(&tx, &call, (&input.order_id, &input.shop_id), |sub| sub.complete(tx.now())).await
}
