use nightdesk_domain::orders::OrderSummary;

use crate::prelude::*;
use crate::workflows::visits;
use crate::workflows::visits::rescheduling::{self, RescheduleInput};

pub fn endpoint() -> Function {
    let summary = "See what moving a reservation would cost or refund. It changes nothing";
    Endpoint::get("/api/reservation/preview-reschedule", Access::User, summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct ReschedulePreview {
    due_fen: Fen,
    refund_fen: Fen,
    /// What cards and vouchers pay for in the booking as it is.
    card_minutes_before: u32,
    /// And in the new one. Any that are not good for it get their minutes back.
    card_minutes: u32,
}

/// Tries it in a `Tx` that is never committed, so that the preview cannot differ from the real thing.
async fn read(tx: Tx, call: Call, input: RescheduleInput) -> Result<ReschedulePreview> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    let kept_fen = visit.order.kept_fen();
    let card_minutes_before = visit.card_minutes();
    rescheduling::reschedule(&call.app, &tx, &mut visit, &input).await?;
    Ok(ReschedulePreview {
        due_fen: visit.payable(tx.now()).map_or(0, |due| due.amount_fen),
        refund_fen: kept_fen - visit.order.kept_fen(),
        card_minutes_before,
        card_minutes: visit.rescheduled_card_minutes().unwrap_or(visit.card_minutes()),
    })
}
