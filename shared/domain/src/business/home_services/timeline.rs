//! What happens to a job as time passes.

use super::{Job, JobContext, JobMove, JobState};
use crate::messaging::notice::Notice;
use crate::time::{minutes, seconds};
use crate::{Refusal, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Expire,
    ClosePayments,
    OpenPool,
    GiveUp,
    Remind,
    DeclareOverdue,
    NoShow,
    Refund,
    FinishCancelling,
    Finish,
    Accept,
}

impl Job {
    pub(super) fn catch_up(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        while let Some((at, step)) = self.next_step().filter(|(at, _)| *at <= context.now()) {
            self.take(step, at, context)?;
        }
        self.follow_plan(context)
    }

    /// Only the current deadline is stored, so the timer of a cancellation that was undone finds nothing due.
    pub(super) fn next_step(&self) -> Option<(Timestamp, Step)> {
        let rules = &self.rules;
        let taken = self.assignment.as_ref();
        // A job must not stay open for ever when both sides have walked away.
        let patience = seconds(rules.accept_after_seconds);
        let step = match self.state() {
            JobState::Unpaid => Some((self.hold_until, Step::Expire)),
            JobState::Paid => self.dispatch.as_ref().map(|dispatch| match dispatch.is_open {
                true => (dispatch.gives_up_at, Step::GiveUp),
                false => (dispatch.opens_at, Step::OpenPool),
            }),
            JobState::Taken => taken.and_then(|taken| match (taken.was_reminded, taken.is_overdue) {
                (false, _) => Some((
                    taken.due_at + seconds(rules.remind_late_seconds.min(rules.overdue_seconds)),
                    Step::Remind,
                )),
                (true, false) => Some((taken.due_at + seconds(rules.overdue_seconds), Step::DeclareOverdue)),
                (true, true) => self.no_show_at().map(|at| (at, Step::NoShow)),
            }),
            JobState::Serving => taken
                .and_then(|taken| taken.arrived_at)
                .map(|at| (at + minutes(self.minutes) + patience, Step::Finish)),
            JobState::Finished => {
                taken.and_then(|taken| taken.finished_at).map(|at| (at + patience, Step::Accept))
            }
            JobState::Cancelling => {
                self.cancelling.as_ref().map(|asked| (asked.until, Step::FinishCancelling))
            }
            JobState::Displaced => self.displaced_until().map(|until| (until, Step::Refund)),
            JobState::Completed | JobState::Cancelled | JobState::Expired => None,
        };
        step.into_iter().chain(self.order.next_payment_expiry().map(|at| (at, Step::ClosePayments))).min()
    }

    fn take(&mut self, step: Step, at: Timestamp, context: &mut JobContext) -> Result<(), Refusal> {
        match step {
            Step::Expire => self.close(JobMove::Expire, 0, context)?,
            Step::ClosePayments => {
                self.order.close_payments(&mut context.outbox, |payment| payment.expires_at <= at)
            }
            Step::OpenPool => self.dispatch.iter_mut().for_each(|dispatch| dispatch.is_open = true),
            Step::GiveUp => {
                self.order.notify(Notice::NoWorkerFound, &mut context.outbox);
                self.close(JobMove::Cancel, 0, context)?;
            }
            Step::Remind => self.remind_worker(context),
            Step::DeclareOverdue => self.declare_overdue(context),
            Step::NoShow => {
                self.order.notify(Notice::WorkerNeverCame, &mut context.outbox);
                self.mark_as_let_down(context);
                self.close(JobMove::Cancel, 0, context)?;
            }
            Step::Refund => self.close(JobMove::Cancel, 0, context)?,
            Step::FinishCancelling => self.close(JobMove::Cancel, self.cancel_fee_fen(at), context)?,
            Step::Finish => self.finish(context)?,
            Step::Accept => self.accept(context)?,
        }
        Ok(())
    }
}
