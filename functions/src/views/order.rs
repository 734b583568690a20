use nightdesk_domain::cards::{Card, CardState};
use nightdesk_domain::classes::{PassProduct, PassState, SeatState};
use nightdesk_domain::games::ShareState;
use nightdesk_domain::home_services::{Job, JobState};
use nightdesk_domain::mall::MallState;
use nightdesk_domain::mall::RoomOrder;
use nightdesk_domain::orders::{
    Actor, Damage, Discount, OrderAction, OrderKind, OrderSummary, Purpose, Reductions, allowed_actions,
};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::time::Zone;
use nightdesk_domain::venues::policy::Arrival;
use nightdesk_domain::venues::pricing::Quote;
use nightdesk_domain::visits::{Checkout, Leg, Problem, Visit, VisitState};
use nightdesk_domain::wallet::TopUpState;
use rust_decimal::Decimal;

use super::card::CardView;
use super::job::JobView;
use super::sub_order::SubOrderView;
use crate::prelude::*;

/// Each kind of order has its own states.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum OrderState {
    Visit(VisitState),
    Seat(SeatState),
    Pass(PassState),
    Job(JobState),
    Mall(MallState),
    TopUp(TopUpState),
    Share(ShareState),
    Card(CardState),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Order")]
pub struct OrderView {
    pub order_id: Id,
    pub customer_id: Id,
    /// Who sells it.
    pub scope: Scope,
    pub kind: OrderKind,
    pub state: OrderState,
    /// It is settled, completed, cancelled or expired. A debt or a refund can still be open.
    pub is_over: bool,
    /// What the customer can do now.
    pub allowed_actions: Vec<OrderAction>,
    /// What staff can do now.
    pub allowed_staff_actions: Vec<OrderAction>,
    /// What it is for, in a few words.
    pub title: String,
    pub created_at: Timestamp,
    /// Payable now, debt included.
    pub due_fen: Fen,
    /// What staff record if they take all that is due in cash. It has no deposit.
    pub cash_due_fen: Fen,
    /// When what is due can no longer be paid. Null for a debt.
    pub due_until: Option<Timestamp>,
    /// All that was paid, before refunds.
    pub paid_fen: Fen,
    /// The part of it that came from the wallet or stored value, with their bonuses.
    pub paid_from_balance_fen: Fen,
    /// What was paid and is not going back.
    pub kept_fen: Fen,
    /// Final, or as it would be if the order ended now.
    pub fee_fen: Fen,
    /// The bill, before `discount_fen`, `waived_fen` and what co-players have paid come off it.
    pub gross_fen: Fen,
    pub discount_fen: Fen,
    /// What staff have waived or refunded of the bill.
    pub waived_fen: Fen,
    /// The part of `waived_fen` that was given back as money.
    pub fee_refunded_fen: Fen,
    /// The most that staff can waive now.
    pub most_waiver_fen: Fen,
    /// The most that staff can refund now.
    pub most_refund_fen: Fen,
    /// The part of a worker's share that the merchant pays them itself, since the platform never had that money.
    pub worker_pay_from_merchant_fen: Fen,
    /// False if staff made it and the customer has not acted on it. Until then it can leave them no debt.
    pub is_taken_up: bool,
    /// Confirmed by the provider, or paid by hand.
    pub refunded_fen: Fen,
    pub refund_pending_fen: Fen,
    /// The part of `refund_pending_fen` that staff must hand back, as for a payment in cash.
    pub refund_by_hand_fen: Fen,
    pub debt_fen: Fen,
    pub written_off_fen: Fen,
    pub discount: Option<Discount>,
    /// Its amount is part of `fee_fen`, and not of `gross_fen`.
    pub damage: Option<Damage>,
    pub visit: Option<VisitView>,
    /// For a seat.
    pub class_id: Option<Id>,
    /// For a share, or the visit of a game.
    pub game_id: Option<Id>,
    /// For a pass.
    pub pass: Option<PassProduct>,
    pub card: Option<CardView>,
    /// For a mall order of drinks.
    pub room: Option<RoomOrder>,
    pub job: Option<JobView>,
    /// For a mall order, one for each shop.
    pub sub_orders: Vec<SubOrderView>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Visit")]
pub struct VisitView {
    pub arrival: Arrival,
    pub venue_id: Id,
    pub resource_id: Id,
    pub resource_name: Name,
    pub time_zone: Zone,
    pub start: Timestamp,
    /// The paid end.
    pub end: Timestamp,
    pub ended_at: Option<Timestamp>,
    /// When the power goes off, unless something changes.
    pub power_until: Timestamp,
    /// The free time after the paid end.
    pub grace_seconds: u32,
    pub keeps_playing: bool,
    /// Set while an outage pauses the bill.
    pub paused_since: Option<Timestamp>,
    /// Set while `order/remedies` has something to offer.
    pub problem: Option<Problem>,
    /// The tables that it has left.
    pub legs: Vec<Leg>,
    pub guests: usize,
    pub deposit_fen: Fen,
    /// What the customer's tier has taken off the hourly rates.
    pub member_discount: Decimal,
    /// What co-players have paid of the bill. It is no part of `fee_fen`.
    pub shared_fen: Fen,
    /// What it holds of cards and vouchers or, once it is over, has used.
    #[serde(default)]
    pub card_minutes: u32,
    /// The voucher that is redeemed once the rest is paid, or that its cancellation gave back. See `voucher/detail`.
    pub redemption_id: Option<Id>,
    /// Whether `drinks/list` has anything for it.
    #[serde(default)]
    pub has_drinks: bool,
    /// The time that is billed, by band. Empty if nothing is.
    pub bill: Quote,
    /// While it is unpaid: the lines of the price, which is due together with the deposit.
    pub prepayment: Option<Quote>,
    /// What checking out now comes to. Null if it cannot be checked out.
    pub checkout: Option<Checkout>,
    /// The whole stay, if the extension that is due gets paid.
    pub extended_to: Option<Interval>,
    /// Set if `extended_to` is a new booking in place of this one: the room that it is in.
    pub rescheduled_to: Option<Name>,
    /// When the door opens.
    pub entry: Interval,
    /// Until then, cancelling refunds everything. After it, the time is not refunded.
    pub free_cancel_until: Timestamp,
    /// Cancelling this soon after paying is free too, if nobody has entered.
    pub free_cancel_after_paying_seconds: u32,
}

impl OrderView {
    pub fn of(order: &AnyOrder, now: Timestamp) -> Self {
        match order {
            AnyOrder::Visit(visit) => Self::of_visit(visit, now),
            AnyOrder::Job(job) => Self::of_job(job, now),
            AnyOrder::Mall(mall) => Self {
                sub_orders: Vec::from_iter(
                    mall.sub_orders.iter().map(|sub| SubOrderView::of(sub, &mall.rules, now)),
                ),
                room: mall.room.clone(),
                ..Self::common(mall, OrderKind::Mall, OrderState::Mall(mall.state()), now)
            },
            AnyOrder::TopUp(top_up) => {
                Self::common(top_up, OrderKind::TopUp, OrderState::TopUp(top_up.state()), now)
            }
            AnyOrder::Share(share) => Self {
                game_id: Some(share.game_id.clone()),
                ..Self::common(share, OrderKind::Share, OrderState::Share(share.state()), now)
            },
            AnyOrder::Seat(seat) => Self {
                class_id: Some(seat.class_id.clone()),
                ..Self::common(seat, OrderKind::Seat, OrderState::Seat(seat.state()), now)
            },
            AnyOrder::Card(card) => Self::of_card(card, now),
            AnyOrder::Pass(pass) => Self {
                pass: Some(pass.product.clone()),
                ..Self::common(pass, OrderKind::Pass, OrderState::Pass(pass.state()), now)
            },
        }
    }

    pub fn of_visit(visit: &Visit, now: Timestamp) -> Self {
        Self {
            visit: Some(VisitView::of(visit, now)),
            game_id: visit.game_id.clone(),
            ..Self::common(visit, OrderKind::Visit, OrderState::Visit(visit.state()), now)
        }
    }

    pub fn of_card(card: &Card, now: Timestamp) -> Self {
        Self {
            card: Some(CardView::of(card, now)),
            ..Self::common(card, OrderKind::Card, OrderState::Card(card.state()), now)
        }
    }

    pub fn of_job(job: &Job, now: Timestamp) -> Self {
        Self {
            job: Some(JobView::of(job, now)),
            ..Self::common(job, OrderKind::Job, OrderState::Job(job.state()), now)
        }
    }

    fn common(summary: &dyn OrderSummary, kind: OrderKind, state: OrderState, now: Timestamp) -> Self {
        let order = summary.order();
        let due = summary.payable(now);
        let Reductions { gross_fen, discount_fen, waived_fen, fee_refunded_fen } =
            order.reductions(summary.billed_fen(now));
        Self {
            order_id: order.order_id.clone(),
            customer_id: order.customer_id.clone(),
            scope: order.scope.clone(),
            kind,
            state,
            is_over: summary.is_over(),
            allowed_actions: allowed_actions(summary, Actor::Customer, now),
            allowed_staff_actions: allowed_actions(summary, Actor::Venue, now),
            title: summary.description(),
            created_at: order.created_at,
            due_fen: due.map_or(0, |due| due.amount_fen),
            cash_due_fen: due.map_or(0, |due| (due.amount_fen - summary.deposit_due_fen()).max(0)),
            due_until: due.filter(|due| due.purpose != Purpose::Debt).map(|due| due.until),
            gross_fen,
            discount_fen,
            waived_fen,
            fee_refunded_fen,
            most_waiver_fen: order.most_waiver_fen(summary.gross_fen(now)),
            most_refund_fen: order.most_refund_fen(summary.gross_fen(now)),
            worker_pay_from_merchant_fen: order.worker_pay_from_merchant_fen(),
            is_taken_up: order.is_taken_up(),
            paid_fen: order.paid_fen(),
            paid_from_balance_fen: order.paid_from_balance_fen(),
            kept_fen: order.kept_fen(),
            fee_fen: summary.fee_fen(now),
            refunded_fen: order.refunded_fen(),
            refund_pending_fen: order.refund_pending_fen(),
            refund_by_hand_fen: order.refund_by_hand_fen(),
            debt_fen: order.debt_fen(),
            written_off_fen: order.written_off_fen(),
            visit: None,
            class_id: None,
            game_id: None,
            pass: None,
            card: None,
            room: None,
            job: None,
            sub_orders: Vec::new(),
            discount: order.discount().cloned(),
            damage: order.damage().cloned(),
        }
    }
}

impl VisitView {
    fn of(visit: &Visit, now: Timestamp) -> Self {
        Self {
            venue_id: visit.venue_id.clone(),
            resource_id: visit.resource_id.clone(),
            resource_name: visit.resource_name.clone(),
            time_zone: visit.time_zone,
            start: visit.stay.start,
            end: visit.stay.end,
            ended_at: visit.ended_at,
            arrival: visit.arrival,
            power_until: visit.power_until(),
            grace_seconds: visit.grace_seconds,
            keeps_playing: visit.keeps_playing,
            paused_since: visit.paused_since.filter(|_| visit.ended_at.is_none()),
            problem: visit.problem(),
            legs: visit.legs.clone(),
            guests: visit.guests.len(),
            deposit_fen: visit.deposit_fen,
            member_discount: visit.member_discount,
            shared_fen: visit.order.shared_fen(),
            card_minutes: visit.card_minutes(),
            redemption_id: visit.redemption_id().cloned(),
            has_drinks: !visit.drink_orders.is_empty(),
            bill: if visit.order.settled_fee_fen() == Some(0) && visit.card_minutes() == 0 {
                Quote::default()
            } else {
                visit.bill(now)
            },
            prepayment: visit.prepayment(),
            checkout: visit.checkout(now),
            extended_to: visit.pending_extension(now).map(|extension| extension.stay),
            rescheduled_to: visit
                .pending_extension(now)
                .and_then(|extension| Some(extension.rebooking.as_ref()?.resource_name.clone())),
            entry: visit.entry_period(),
            free_cancel_until: visit.free_cancel_until(),
            free_cancel_after_paying_seconds: visit.policy.free_cancel_after_paying_seconds,
        }
    }
}
