use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::concessions;

pub fn endpoint() -> Function {
    let summary = "Take an amount off an order's fee, when it settles or at once if it has";
    Endpoint::post("/api/admin/order/waive", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: AmountAct) -> Result<OrderView> {
    concessions::waive(&tx, &call, &input.order_id, input.amount_fen, input.reason).await
}
