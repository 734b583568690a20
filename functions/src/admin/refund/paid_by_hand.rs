use nightdesk_domain::order::OrderChange;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Record that a refund which the provider cannot make was paid another way";
    Endpoint::post("/api/admin/refund/paid-by-hand", Access::Staff(Duty::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    refund_id: Id,
    /// How it was paid.
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    orders::overrule(
        &tx,
        &call,
        &input.order_id,
        input.reason,
        OrderChange::Amend(&|order, outbox| order.record_refund_paid_by_hand(&input.refund_id, outbox)),
    )
    .await
}
