use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::concessions;

pub fn endpoint() -> Function {
    let summary = "Cancel an order with a full refund";
    Endpoint::post("/api/admin/order/cancel", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    concessions::cancel(&tx, &call, &input.order_id, input.reason).await
}
