use nightdesk_domain::money::method::Method;
use nightdesk_domain::orders::OrderChange;
use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;

pub fn endpoint() -> Function {
    let summary = "Record that what is due on an order, or a part of it, was paid in cash";
    Endpoint::post("/api/admin/order/take-cash", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// All that is due if left out, and then no deposit is taken.
    amount_fen: Option<Fen>,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    input.amount_fen.map_or(Ok(()), |amount_fen| within("amount_fen", amount_fen, 1..=Fen::MAX))?;
    let part = input.amount_fen.map(|amount_fen| [(Method::Cash, amount_fen)]);
    let change = part.as_ref().map_or(OrderChange::TakeCash, |part| OrderChange::PayBy(part));
    any_order::staff_action(&tx, &call, &input.order_id, input.reason, change).await
}
