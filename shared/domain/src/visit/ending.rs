//! The ways in which a visit ends: checkout, cancellation and settlement.

use super::{Scene, Visit, VisitMove, VisitState};
use crate::notice::Notice;
use crate::time::seconds;
use crate::{Fen, Instant, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Canceller {
    Customer,
    Venue,
}

impl Visit {
    /// The last instant at which the customer can cancel for nothing.
    pub fn free_cancel_until(&self) -> Instant {
        let by_notice = self.stay.start - seconds(self.policy.free_cancel_before_seconds);
        let by_regret = self.paid_at.filter(|_| self.entered_at.is_none());
        let by_regret =
            by_regret.map(|paid_at| paid_at + seconds(self.policy.free_cancel_after_paying_seconds));
        by_regret.map_or(by_notice, |regret| regret.max(by_notice))
    }

    /// What the customer would be charged for cancelling now.
    pub fn cancel_fee_fen(&self, now: Instant) -> Fen {
        if self.paid_at.is_none() || now <= self.free_cancel_until() { 0 } else { self.bill(now).total_fen }
    }

    pub fn cancel(&mut self, by: Canceller, scene: &mut Scene) -> Result<(), Refusal> {
        let now = scene.now();
        match self.state() {
            VisitState::Cancelled | VisitState::Expired => return Ok(()),
            VisitState::Ended if by == Canceller::Customer => return Err(self.state.refuse()),
            _ => {}
        }
        let fee_fen = if by == Canceller::Venue { 0 } else { self.cancel_fee_fen(now) };
        let was_used = self.state() == VisitState::InUse && self.entered_at.is_some();
        self.state.apply(VisitMove::Cancel)?;
        if was_used {
            self.ended_at = Some(now);
        }
        self.close_books(fee_fen, scene);
        if self.paid_at.is_some() {
            let notice = Notice::VisitCancelled { place: self.place_name(), fee_fen: self.fee_fen(now) };
            self.order.notify(notice, &mut scene.outbox);
        }
        Ok(())
    }

    /// Freezes the end at now and settles. Software never stops anyone from leaving, so a debt is no bar.
    pub fn check_out(&mut self, scene: &mut Scene) -> Result<(), Refusal> {
        if self.state() == VisitState::Settled {
            return Ok(());
        }
        self.settle(VisitMove::CheckOut, scene.now(), scene)
    }

    pub(super) fn settle(&mut self, how: VisitMove, at: Instant, scene: &mut Scene) -> Result<(), Refusal> {
        self.state.apply(how)?;
        self.ended_at.get_or_insert(at);
        self.close_books(self.bill(at).total_fen, scene);
        let notice = Notice::VisitSettled {
            place: self.place_name(),
            fee_fen: self.fee_fen(at),
            debt_fen: self.order.debt_fen(),
        };
        self.order.notify(notice, &mut scene.outbox);
        Ok(())
    }

    pub(super) fn close_books(&mut self, gross_fen: Fen, scene: &mut Scene) {
        self.extension = None;
        self.order.settle(gross_fen, &mut scene.outbox);
    }
}
