use nightdesk_domain::visit::Visit;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Record that what is due on an order was paid in cash";
    Endpoint::post("/api/admin/order/take-cash", Access::Staff(Duty::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    visits::overrule(&tx, &call, &input.order_id, input.reason, Visit::take_cash).await
}
