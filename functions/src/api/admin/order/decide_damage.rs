use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "End a dispute by setting the charge for damage, at most at what the venue asked";
    Endpoint::post("/api/admin/order/decide-damage", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: AmountAct) -> Result<OrderView> {
    visits::staff_action(&tx, &call, &input.order_id, input.reason, |visit, context| {
        visit.order.decide_damage(input.amount_fen, &mut context.outbox)
    })
    .await
}
