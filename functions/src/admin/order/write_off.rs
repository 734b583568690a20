use nightdesk_domain::order::OrderChange;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Give up an order's debt";
    Endpoint::post("/api/admin/order/write-off", Access::Staff(Duty::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    orders::overrule(
        &tx,
        &call,
        &input.order_id,
        input.reason,
        OrderChange::Amend(&|order, outbox| order.write_off(outbox)),
    )
    .await
}
