use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::concessions;

pub fn endpoint() -> Function {
    let summary = "Give up an order's debt";
    Endpoint::post("/api/admin/order/write-off", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    concessions::write_off(&tx, &call, &input.order_id, input.reason).await
}
