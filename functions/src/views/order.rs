use nightdesk_domain::pricing::Quote;
use nightdesk_domain::time::Zone;
use nightdesk_domain::visit::{Arrival, Leg, Visit, VisitState};

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OrderKind {
    Visit,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Order")]
pub struct OrderView {
    pub order_id: Id,
    pub kind: OrderKind,
    pub state: VisitState,
    pub created_at: Instant,
    /// Payable now, debt included.
    pub due_fen: Fen,
    /// When what is due can no longer be paid.
    pub due_until: Option<Instant>,
    /// All that was paid, before refunds.
    pub paid_fen: Fen,
    /// Final, or as it would be if the order ended now.
    pub fee_fen: Fen,
    /// Confirmed by the provider, or paid by hand.
    pub refunded_fen: Fen,
    pub refund_pending_fen: Fen,
    pub debt_fen: Fen,
    pub written_off_fen: Fen,
    pub visit: Option<VisitView>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Visit")]
pub struct VisitView {
    pub arrival: Arrival,
    pub venue_id: Id,
    pub resource_id: Id,
    pub resource_name: Name,
    pub time_zone: Zone,
    pub start: Instant,
    /// The paid end.
    pub end: Instant,
    pub ended_at: Option<Instant>,
    /// When the power goes off, unless something changes.
    pub power_until: Instant,
    pub keeps_playing: bool,
    /// Set while an outage pauses the bill.
    pub paused_since: Option<Instant>,
    /// The tables that it has left.
    pub legs: Vec<Leg>,
    pub guests: usize,
    pub deposit_fen: Fen,
    /// The time that is billed, by band. Empty if nothing is.
    pub bill: Quote,
    /// The whole stay, if the extension that is due gets paid.
    pub extended_to: Option<Interval>,
    /// When the door opens.
    pub entry: Interval,
    /// Until then, cancelling refunds everything. After it, the time is not refunded.
    pub free_cancel_until: Instant,
    /// Cancelling this soon after paying is free too, if nobody has entered.
    pub free_cancel_after_paying_seconds: u32,
}

impl OrderView {
    pub fn of(visit: &Visit, now: Instant) -> Self {
        let (order, due) = (&visit.order, visit.due(now));
        Self {
            order_id: order.order_id.clone(),
            kind: OrderKind::Visit,
            state: visit.state(),
            created_at: order.created_at,
            due_fen: due.map_or(0, |due| due.amount_fen),
            due_until: due.map(|due| due.until),
            paid_fen: order.paid_fen(),
            fee_fen: visit.fee_fen(now),
            refunded_fen: order.refunded_fen(),
            refund_pending_fen: order.refund_pending_fen(),
            debt_fen: order.debt_fen(),
            written_off_fen: order.written_off_fen(),
            visit: Some(VisitView {
                venue_id: visit.venue_id.clone(),
                resource_id: visit.resource_id.clone(),
                resource_name: visit.resource_name.clone(),
                time_zone: visit.time_zone,
                start: visit.stay.start,
                end: visit.stay.end,
                ended_at: visit.ended_at,
                arrival: visit.arrival,
                power_until: visit.power_until(),
                keeps_playing: visit.keeps_playing,
                paused_since: visit.paused_since.filter(|_| visit.ended_at.is_none()),
                legs: visit.legs.clone(),
                guests: visit.guests.len(),
                deposit_fen: visit.deposit_fen,
                bill: if order.settled_fee_fen() == Some(0) { Quote::default() } else { visit.bill(now) },
                extended_to: visit.pending_extension(now).map(|extension| extension.stay),
                entry: visit.entry_period(),
                free_cancel_until: visit.free_cancel_until(),
                free_cancel_after_paying_seconds: visit.policy.free_cancel_after_paying_seconds,
            }),
        }
    }
}
