use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::concessions;

pub fn endpoint() -> Function {
    let summary = "Give back, as a new card, the minutes that a finished visit took from cards and vouchers";
    Endpoint::post("/api/admin/order/return-minutes", Access::Staff(Permission::Manage), summary)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    concessions::return_minutes(&tx, &call, &input.order_id, input.reason).await
}
