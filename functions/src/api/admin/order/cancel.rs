use nightdesk_domain::orders::{Actor, OrderChange};

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;

pub fn endpoint() -> Function {
    let summary = "Cancel an order with a full refund";
    Endpoint::post("/api/admin/order/cancel", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderAct) -> Result<OrderView> {
    any_order::staff_action(&tx, &call, &input.order_id, input.reason, OrderChange::Cancel(Actor::Venue))
        .await
}
