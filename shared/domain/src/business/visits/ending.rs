//! The ways in which a visit ends: checkout, cancellation and settlement.

use super::billing::Charge;
use super::{Actor, Visit, VisitContext, VisitMove, VisitState};
use crate::cases::CaseKind;
use crate::messaging::notice::Notice;
use crate::money::rollup::{Count, Tally};
use crate::time::seconds;
use crate::venues::policy::Arrival;
use crate::{Interval, Reason, Refusal, Timestamp, phrase};

impl Visit {
    /// The last instant at which the customer can cancel a reservation for nothing.
    pub fn free_cancel_until(&self) -> Timestamp {
        if self.failures.is_stranded && self.entered_at.is_none() {
            return self.stay.end;
        }
        // Someone for whom staff booked has agreed to no terms, and can decline until the start.
        let notice_seconds =
            if self.order.is_taken_up() { self.policy.free_cancel_before_seconds } else { 0 };
        let by_notice = self.stay.start - seconds(notice_seconds);
        let by_notice =
            self.entered_at.map_or(by_notice, |entered_at| by_notice.min(entered_at - seconds(1)));
        let by_regret = self.paid_at.filter(|_| self.entered_at.is_none());
        let by_regret =
            by_regret.map(|paid_at| paid_at + seconds(self.policy.free_cancel_after_paying_seconds));
        by_regret.map_or(by_notice, |regret| regret.max(by_notice))
    }

    /// A customer who has had the table, or whose time has ended, checks out instead.
    pub(super) fn can_cancel(&self, by: Actor) -> bool {
        match (self.state(), by) {
            (VisitState::Ended, Actor::Customer) => false,
            (VisitState::InUse, Actor::Customer) => self.arrival != Arrival::WalkIn,
            _ => self.state.allows(VisitMove::Cancel),
        }
    }

    pub(super) fn can_check_out(&self) -> bool {
        self.state() == VisitState::Starting || self.state.allows(VisitMove::CheckOut)
    }

    pub fn cancel(&mut self, by: Actor, context: &mut VisitContext) -> Result<(), Refusal> {
        let now = context.now();
        let is_walk_in = self.arrival == Arrival::WalkIn;
        if matches!(self.state(), VisitState::Cancelled | VisitState::Expired) {
            return Ok(());
        }
        if !self.can_cancel(by) {
            return Err(self.state.refuse());
        }
        let has_had_nothing =
            if by == Actor::Venue { self.has_had_nothing(now) } else { self.is_owed_everything(context) };
        let is_free = by == Actor::Venue
            || self.paid_at.is_none()
            || has_had_nothing
            || now <= self.free_cancel_until();
        let charge = if is_free { Charge::default() } else { self.charge(self.stay.end.max(now)) };
        if self.paid_at.is_some() && (by == Actor::Venue || has_had_nothing) {
            context.cards.iter_mut().for_each(|card| card.keep_good(now));
        }
        let was_used = self.state() == VisitState::InUse
            && !has_had_nothing
            && (is_walk_in || self.entered_at.is_some() || !self.legs.is_empty());
        self.state.apply(VisitMove::Cancel)?;
        if was_used {
            self.ended_at = Some(now);
        }
        self.close_books(charge, context)?;
        if self.paid_at.is_some() {
            let notice = Notice::VisitCancelled { place: self.place_name(), fee_fen: self.fee_fen(now) };
            self.order.notify(notice, &mut context.outbox);
        }
        Ok(())
    }

    /// Ends the visit now and settles it. A debt never stops anyone from leaving.
    pub fn check_out(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        if self.is_owed_everything(context) {
            return self.cancel(Actor::Venue, context);
        }
        match self.state() {
            VisitState::Settled => Ok(()),
            VisitState::Starting => self.cancel(Actor::Customer, context),
            _ => self.settle(VisitMove::CheckOut, context.now(), context),
        }
    }

    /// Lowers the customer's standing, at most once for each visit.
    pub fn uphold_complaint(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        if !self.order.is_taken_up() {
            return Err(Reason::WrongState.saying(phrase!(
                "The customer has not taken this booking up, so it cannot count against them.",
                "顾客尚未确认这笔代订，不能影响其信用。"
            )));
        }
        if !std::mem::replace(&mut self.complaint_upheld, true) {
            context.customer_account.lose(&self.order.scope.merchant_id, self.policy.complaint_points);
        }
        Ok(())
    }

    pub(super) fn settle(
        &mut self,
        how: VisitMove,
        at: Timestamp,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        self.state.apply(how)?;
        self.ended_at.get_or_insert(at);
        if how == VisitMove::Settle && self.ended_at < Some(at) && self.is_still_inside(context) {
            context.outbox.cases.push(self.case("still-inside", CaseKind::StillInside, context.now()));
        }
        self.overstay_until = self.overstay_until.map(|until| until.min(at));
        self.close_books(self.charge(at), context)?;

        let in_use = Interval::new(self.stay.start, self.ended_at.unwrap_or(at)).length().num_minutes();
        context.outbox.tallies.push(Tally::of_counts(
            self.order.scope.clone(),
            None,
            [(Count::Visits, 1), (Count::MinutesInUse, in_use)],
        ));
        let debt_fen = self.order.debt_fen();
        let merchant_id = &self.order.scope.merchant_id;
        if debt_fen > 0 {
            context.customer_account.lose(merchant_id, self.policy.debt_points);
        } else if self.order.is_taken_up() && in_use >= i64::from(self.policy.clean_visit_minutes) {
            context.customer_account.gain(merchant_id, self.policy.clean_visit_points);
            // So that a regular at a venue with a poor network is not doubted for good.
            if !self.went_dark && self.failures.controller_offline_since.is_none() {
                context.customer_account.dark_visits = context.customer_account.dark_visits.saturating_sub(1);
            }
        }
        let notice = Notice::VisitSettled { place: self.place_name(), fee_fen: self.fee_fen(at), debt_fen };
        self.order.notify(notice, &mut context.outbox);
        Ok(())
    }

    pub(super) fn close_books(&mut self, charge: Charge, context: &mut VisitContext) -> Result<(), Refusal> {
        self.extension = None;
        self.order.settle(charge.gross_fen, &mut context.outbox);
        self.card_minutes_used = charge.card_minutes;
        for card in &mut context.cards {
            let used_minutes = self.card_minutes_used.get(card.id()).copied().unwrap_or(0);
            card.release(&self.order.order_id, used_minutes, &mut context.outbox)?;
        }
        Ok(())
    }
}
