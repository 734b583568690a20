use nightdesk_domain::orders::{Actor, OrderChange};
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::home_services::jobs;
use crate::workflows::orchestration::any_order;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "See what cancelling an order now would keep and give back";
    Endpoint::get("/api/order/preview-cancel", Access::User, summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct CancelPreview {
    /// Send it as `accepted_fee_fen`.
    fee_fen: Fen,
    /// With any deposit.
    refund_fen: Fen,
    /// Null if the order has no coupon.
    coupon_is_returned: Option<bool>,
    /// What cards and vouchers get back.
    card_minutes_returned: u32,
    /// What they lose.
    card_minutes_kept: u32,
}

/// Cancels in a `Tx` that is never committed, so the preview cannot differ from the real thing.
async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<CancelPreview> {
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    any_order::catch_up(&tx, &mut order).await?;
    let before = order.order().clone();
    let card_minutes =
        |order: &AnyOrder| if let AnyOrder::Visit(visit) = order { visit.card_minutes() } else { 0 };
    let held_minutes = card_minutes(&order);
    let is_free = if let AnyOrder::Job(job) = &mut order {
        // A booked job is settled only when the time to undo has passed.
        let fee_fen = job.cancel_fee_fen(tx.now());
        jobs::change(&tx, job, |job, context| job.cancel_as_customer(Some(fee_fen), context)).await?;
        fee_fen == 0
    } else {
        any_order::change(&tx, &mut order, OrderChange::Cancel(Actor::Customer)).await?;
        order.order().is_void()
    };
    let fee_fen = order.fee_fen(tx.now());
    Ok(CancelPreview {
        fee_fen,
        refund_fen: (before.kept_fen() - fee_fen).max(0),
        coupon_is_returned: before.coupon_held().map(|_| is_free),
        card_minutes_returned: held_minutes - card_minutes(&order),
        card_minutes_kept: card_minutes(&order),
    })
}
