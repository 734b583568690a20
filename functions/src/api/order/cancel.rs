use nightdesk_domain::orders::{Actor, OrderChange};
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::post("/api/order/cancel", Access::User, "Cancel an order, with the refund that its terms give")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// If cancelling would cost more, it is refused. Any fee is accepted if this is left out.
    accepted_fee_fen: Option<Fen>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    any_order::change(&tx, &mut order, OrderChange::Cancel(Actor::Customer)).await?;
    require(
        input.accepted_fee_fen.is_none_or(|accepted_fen| order.fee_fen(tx.now()) <= accepted_fen),
        Reason::CancelFee,
    )?;
    Ok(OrderView::of(&order, tx.now()))
}
