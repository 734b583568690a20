use nightdesk_domain::orders::OrderChange;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/refund/retry", Access::Staff(Permission::Manage), "Send a failed refund again")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    refund_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    any_order::staff_action(
        &tx,
        &call,
        &input.order_id,
        input.reason,
        OrderChange::Amend(&|order, outbox| order.retry_refund(&input.refund_id, outbox)),
    )
    .await
}
