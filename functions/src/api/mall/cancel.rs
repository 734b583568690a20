use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::mall::{self, SubOrderInput};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/mall/cancel",
        Access::User,
        "Cancel one shop's part of a paid order before it is shipped or redeemed",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, input: SubOrderInput) -> Result<OrderView> {
    mall::as_customer(&tx, &call, (&input.order_id, &input.shop_id), |sub| sub.cancel(tx.now())).await
}
