use nightdesk_domain::orders::OrderChange;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;

pub fn endpoint() -> Function {
    let summary = "Give up an order's debt";
    Endpoint::post("/api/admin/order/write-off", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    any_order::staff_action(
        &tx,
        &call,
        &input.order_id,
        input.reason,
        OrderChange::Amend(&|order, outbox| order.write_off(outbox)),
    )
    .await
}
