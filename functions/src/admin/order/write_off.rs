use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Give up an order's debt";
    Endpoint::post("/api/admin/order/write-off", Access::Staff(Duty::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    visits::overrule(&tx, &call, &input.order_id, input.reason, |visit, scene| {
        visit.order.write_off(&mut scene.outbox)
    })
    .await
}
