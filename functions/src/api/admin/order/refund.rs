use nightdesk_domain::MAX_PRICE_FEN;
use nightdesk_domain::orders::OrderChange;
use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;

pub fn endpoint() -> Function {
    let summary = "Take an amount off an order's fee, and refund what was paid of it now";
    Endpoint::post("/api/admin/order/refund", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: AmountAct) -> Result<OrderView> {
    within("amount_fen", input.amount_fen, 1..=MAX_PRICE_FEN)?;
    any_order::staff_action(&tx, &call, &input.order_id, input.reason, OrderChange::Refund(input.amount_fen))
        .await
}
