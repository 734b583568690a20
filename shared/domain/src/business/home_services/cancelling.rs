//! Cancelling a job, undoing that, and closing its books.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Job, JobContext, JobMove, JobState};
use crate::language::yuan;
use crate::messaging::notice::Notice;
use crate::orders::{Actor, part_of};
use crate::time::seconds;
use crate::{Fen, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Cancelling {
    /// It can be undone until then.
    pub until: Timestamp,
    /// Fixed when the customer asked.
    pub fee_fen: Fen,
}

impl Job {
    /// What the customer would be charged for cancelling now.
    pub fn cancel_fee_fen(&self, now: Timestamp) -> Fen {
        let is_late = match &self.slot {
            Some(slot) => slot.time.start - seconds(self.rules.free_cancel_before_seconds) < now,
            None => self.state() == JobState::Taken,
        };
        let was_let_down = self.is_overdue() || self.takings > 0 && self.assignment.is_none();
        match (self.state(), &self.cancelling) {
            (JobState::Cancelling, Some(asked)) => asked.fee_fen,
            (JobState::Paid | JobState::Taken, _) if is_late && !was_let_down => {
                part_of(self.price_fen, self.rules.cancel_fee_rate)
            }
            _ => 0,
        }
    }

    /// A customer can ask once, and only until the worker arrives.
    pub(super) fn can_cancel(&self, by: Actor) -> bool {
        let is_for_staff_only =
            matches!(self.state(), JobState::Serving | JobState::Finished | JobState::Cancelling);
        self.state.allows(JobMove::Cancel) && (by == Actor::Venue || !is_for_staff_only)
    }

    /// A job that is wanted now cannot be restored after cancelling, so the customer must accept any fee first.
    /// That also means that a cancellation which races a grab has one outcome.
    pub fn cancel_as_customer(
        &mut self,
        accepted_fee_fen: Option<Fen>,
        context: &mut JobContext,
    ) -> Result<(), Refusal> {
        let now = context.now();
        let fee_fen = self.cancel_fee_fen(context.now());
        let undo_until =
            self.slot.as_ref().map(|slot| slot.time.start.min(now + seconds(self.rules.undo_seconds)));
        match (self.state(), undo_until.filter(|until| now < *until)) {
            (JobState::Cancelled | JobState::Expired | JobState::Cancelling, _) => Ok(()),
            _ if !self.can_cancel(Actor::Customer) => Err(self.state.refuse()),
            (JobState::Paid | JobState::Taken, Some(until))
                if accepted_fee_fen.is_none_or(|accepted| fee_fen <= accepted) =>
            {
                self.cancelling = Some(Cancelling { until, fee_fen });
                self.state.apply(JobMove::AskToCancel)
            }
            _ if fee_fen > accepted_fee_fen.unwrap_or(0) => {
                let fee = yuan(fee_fen);
                Err(Reason::CancelFee.saying(phrase!(
                    "Cancelling now costs {fee}. Accept that fee to go on.",
                    "现在取消需支付 {fee}，确认该费用后才能取消。"
                )))
            }
            _ => self.close(JobMove::Cancel, fee_fen, context),
        }
    }

    pub fn undo_cancelling(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        if matches!(self.state(), JobState::Paid | JobState::Taken) {
            return Ok(());
        }
        self.state.apply(JobMove::Undo)?;
        self.cancelling = None;
        if self.assignment.is_some() {
            return self.state.apply(JobMove::Take);
        }
        self.resume_dispatch(context);
        Ok(())
    }

    pub(super) fn close(
        &mut self,
        how: JobMove,
        fee_fen: Fen,
        context: &mut JobContext,
    ) -> Result<(), Refusal> {
        let was_paid = self.state() != JobState::Unpaid;
        self.state.apply(how)?;
        self.clear_lateness(context);
        self.clear_displacement(context);
        self.drop_extra(context);
        (self.dispatch, self.cancelling, self.position, self.district) = (None, None, None, None);
        // With nobody sent, the merchant has the worker's share of a fee.
        if was_paid && self.assignment.is_none() {
            (self.order.worker_id, self.order.split.worker) = (None, rust_decimal::Decimal::ZERO);
        }
        self.order.settle(fee_fen, &mut context.outbox);
        if how == JobMove::Cancel && was_paid {
            self.withdraw_from_worker(context);
            self.order
                .notify(Notice::JobCancelled { fee_fen: self.order.fee_fen(fee_fen) }, &mut context.outbox);
        }
        Ok(())
    }
}
