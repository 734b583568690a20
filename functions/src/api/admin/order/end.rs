use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Check a visit out now";
    Endpoint::post("/api/admin/order/end", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    visits::staff_action(&tx, &call, &input.order_id, input.reason, Visit::check_out).await
}
