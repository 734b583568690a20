use nightdesk_domain::order::OrderChange;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Record that what is due on an order was paid in cash";
    Endpoint::post("/api/admin/order/take-cash", Access::Staff(Duty::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    orders::overrule(&tx, &call, &input.order_id, input.reason, OrderChange::TakeCash).await
}
