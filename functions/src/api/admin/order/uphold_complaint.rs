use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Uphold a complaint about a visit, which lowers the customer's standing";
    Endpoint::post("/api/admin/order/uphold-complaint", Access::Staff(Permission::Manage), summary)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    visits::staff_action(&tx, &call, &input.order_id, input.reason, Visit::uphold_complaint).await
}
