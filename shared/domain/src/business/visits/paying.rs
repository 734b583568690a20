//! What is due on a visit, and what money buys when it comes.

use super::{Visit, VisitContext, VisitMove, VisitState};
use crate::effects::outbox::Outbox;
use crate::orders::BookedPlace;
use crate::orders::{Actor, Due, Order, OrderAction, OrderKind, OrderSummary, Purchase, Purpose};
use crate::refusal::require;
use crate::time::minutes;
use crate::venues::policy::Arrival;
use crate::{Fen, Reason, Refusal, Timestamp};

impl OrderSummary for Visit {
    fn kind(&self) -> OrderKind {
        OrderKind::Visit
    }

    fn can_cancel(&self, by: Actor) -> bool {
        self.can_cancel(by)
    }

    fn own_actions(&self, by: Actor, now: Timestamp) -> Vec<OrderAction> {
        self.own_actions(by, now)
    }

    /// Staff book a visit by the customer's phone number, so they know it already.
    fn can_show_phone(&self) -> bool {
        !self.state().is_over() && (self.paid_at.is_some() || !self.order.is_taken_up())
    }

    fn order(&self) -> &Order {
        &self.order
    }

    fn due(&self, now: Timestamp) -> Option<Due> {
        let due = if self.state() == VisitState::Unpaid {
            Due {
                purpose: Purpose::Order,
                amount_fen: self.price_fen + self.deposit_fen,
                until: self.hold_until,
            }
        } else if let Some(extension) = self.pending_extension(now) {
            let purpose = Purpose::Extension { number: extension.number };
            Due { purpose, amount_fen: extension.price_fen, until: extension.hold_until }
        } else {
            Due { purpose: Purpose::Debt, amount_fen: self.order.debt_fen(), until: now + minutes(15) }
        };
        (due.amount_fen > 0 && now < due.until).then_some(due)
    }

    fn fee_fen(&self, now: Timestamp) -> Fen {
        self.fee_fen(now)
    }

    fn next_deadline(&self) -> Option<Timestamp> {
        self.next_deadline()
    }

    fn unpaid_until(&self) -> Option<Timestamp> {
        (self.state() == VisitState::Unpaid).then_some(self.hold_until)
    }

    fn gross_fen(&self, now: Timestamp) -> Fen {
        let prepaid_fen = if self.ended_at.is_some() { 0 } else { self.meter.quote(&[self.stay]).total_fen };
        self.bill(now).total_fen.max(prepaid_fen)
    }

    fn billed_fen(&self, now: Timestamp) -> Fen {
        if self.state() == VisitState::Unpaid { self.price_fen } else { self.bill(now).total_fen }
    }

    fn deposit_due_fen(&self) -> Fen {
        if self.state() == VisitState::Unpaid { self.deposit_fen } else { 0 }
    }

    fn list_price_fen(&self) -> Fen {
        self.price_fen
    }

    fn minutes(&self) -> Option<u32> {
        let covered: u32 = self.meter.covered_minutes(&[self.requested]).iter().sum();
        Some(self.requested.length().num_minutes() as u32 - covered)
    }

    fn booked_place(&self) -> Option<BookedPlace<'_>> {
        Some(BookedPlace {
            resource_type: self.resource_type.as_ref(),
            zone: self.time_zone,
            start: self.requested.start,
        })
    }

    fn description(&self) -> String {
        format!("{} {}", self.resource_name, self.time_zone.display(self.requested.start))
    }
}

impl AsMut<Outbox> for VisitContext {
    fn as_mut(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

impl Purchase for Visit {
    type Context = VisitContext;

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn spend(&mut self, purpose: Purpose, context: &mut VisitContext) -> Result<(), Refusal> {
        match purpose {
            Purpose::Extension { number } => self.apply_extension(number, context)?,
            _ => {
                // A payment that was opened while a card paid for part of the time is too little without that card.
                let owed_fen = self.price_fen + self.deposit_fen - self.order.discount_fen(self.price_fen);
                require(owed_fen <= self.order.kept_fen(), Reason::PriceChanged)?;
                if self.awaited_voucher().is_some() {
                    self.await_voucher(context)?
                } else {
                    self.confirm(context)?
                }
            }
        }
        self.hold_cards(context)?;
        self.claim_time(&mut context.place, context.outbox.now)
    }

    fn cancel(&mut self, by: Actor, context: &mut VisitContext) -> Result<(), Refusal> {
        self.cancel(by, context)
    }

    fn waive_deposit(&mut self) {
        if self.state() == VisitState::Unpaid {
            self.deposit_fen = 0;
        }
    }
}

impl Visit {
    /// Makes the hold firm. After the hold has lapsed, that works only if the time is still free.
    pub(super) fn confirm(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        let now = context.now();
        let is_walk_in = self.arrival == Arrival::WalkIn;
        let had_lapsed = self.state() == VisitState::Expired;
        // Someone who paid for a table and got nothing will not wait beside it for long.
        let useful_until = if is_walk_in { self.hold_until + minutes(15) } else { self.stay.end };
        require(now < useful_until, Reason::StartPassed)?;
        let can_sell = context.place.state.can_sell(self.stay.start - now, &self.policy);
        require(!had_lapsed || can_sell, Reason::NotOnSale)?;
        self.state.apply(if is_walk_in { VisitMove::PayWalkIn } else { VisitMove::Pay })?;
        self.paid_at = Some(now);
        self.order.hold_deposit(self.deposit_fen, &mut context.outbox);
        if is_walk_in { self.await_power(context) } else { Ok(()) }
    }
}
