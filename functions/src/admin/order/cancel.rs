use nightdesk_domain::visit::Actor;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Cancel an order with a full refund";
    Endpoint::post("/api/admin/order/cancel", Access::Staff(Duty::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    visits::overrule(&tx, &call, &input.order_id, input.reason, |visit, scene| {
        visit.cancel(Actor::Venue, scene)
    })
    .await
}
