//! What is due on a visit, and what money buys when it comes.

use super::{Arrival, Scene, Visit, VisitMove, VisitState};
use crate::notice::Notice;
use crate::order::{Method, Money, Payment, Purpose};
use crate::provider::Capture;
use crate::refusal::require;
use crate::time::minutes;
use crate::{Fen, Instant, Reason, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    pub purpose: Purpose,
    pub amount_fen: Fen,
    pub until: Instant,
}

impl Visit {
    pub fn due(&self, now: Instant) -> Option<Due> {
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

    /// The payment for whatever is due. Asking again gives the same one.
    pub fn open_payment(&mut self, method: Method, scene: &mut Scene) -> Result<Payment, Refusal> {
        let due = self.due(scene.now()).ok_or(Reason::NothingDue)?;
        self.order.open_payment(due.purpose, due.amount_fen, method, due.until, &mut scene.outbox)
    }

    /// The one path for money from the provider, however we learnt of it.
    pub fn receive(&mut self, capture: &Capture, scene: &mut Scene) {
        let owed_fen = self.order.debt_fen();
        if let Some(money) = self.order.record_capture(capture, &mut scene.outbox) {
            self.spend_or_return(&money, owed_fen, scene);
        }
    }

    fn spend_or_return(&mut self, money: &Money, owed_fen: Fen, scene: &mut Scene) {
        // Tried on copies, so that a purchase that fails half way leaves nothing behind.
        let (mut visit, mut trial) = (self.clone(), scene.clone());
        visit.order.notify(Notice::PaymentReceived { amount_fen: money.amount_fen }, &mut trial.outbox);
        let bought = match money.purpose {
            Purpose::Order => visit.confirm(&mut trial),
            Purpose::Extension { number } => visit.apply_extension(number, &mut trial),
            Purpose::Debt => require(money.amount_fen <= owed_fen, Reason::NothingDue),
        };
        if bought.and_then(|()| visit.claim_time(&mut trial.place, scene.now())).is_ok() {
            visit.order.close_payments(&mut trial.outbox, |payment| payment.purpose == money.purpose);
            (*self, *scene) = (visit, trial);
        } else {
            self.order.return_payment(money, &mut scene.outbox);
        }
    }

    /// Takes what is due in cash. A deposit in cash would need a person to give it back, so none is taken.
    pub fn take_cash(&mut self, scene: &mut Scene) -> Result<(), Refusal> {
        if self.state() == VisitState::Unpaid {
            self.deposit_fen = 0;
            if self.price_fen == 0 {
                return self.confirm(scene);
            }
        }
        let (owed_fen, payment) = (self.order.debt_fen(), self.open_payment(Method::Cash, scene)?);
        let money = self.order.record_cash(&payment, &mut scene.outbox);
        self.spend_or_return(&money, owed_fen, scene);
        Ok(())
    }

    /// Makes the hold firm. After the hold has lapsed, that works only if the time is still free.
    pub(super) fn confirm(&mut self, scene: &mut Scene) -> Result<(), Refusal> {
        let (now, is_walk_in, had_lapsed) =
            (scene.now(), self.arrival == Arrival::WalkIn, self.state() == VisitState::Expired);
        // Whoever paid for a table and got nothing does not stand beside it for long.
        let useful_until = if is_walk_in { self.hold_until + minutes(15) } else { self.stay.end };
        require(now < useful_until, Reason::StartPassed)?;
        require(!(had_lapsed && scene.place.state.has_fault()), Reason::NotOnSale)?;
        self.state.apply(if is_walk_in { VisitMove::PayWalkIn } else { VisitMove::Pay })?;
        if had_lapsed {
            self.order.reopen();
        }
        self.paid_at = Some(now);
        self.order.hold_deposit(self.deposit_fen, &mut scene.outbox);
        if is_walk_in { self.await_power(scene) } else { Ok(()) }
    }
}
