//! What happens to a job as time passes.

use super::{Job, JobMove, JobScene, JobState};
use crate::messaging::notice::Notice;
use crate::time::{minutes, seconds};
use crate::{Instant, Refusal};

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
    pub(super) fn catch_up(&mut self, scene: &mut JobScene) -> Result<(), Refusal> {
        while let Some((at, step)) = self.next_step().filter(|(at, _)| *at <= scene.now()) {
            self.take(step, at, scene)?;
        }
        self.follow_plan(scene)
    }

    /// Only the current deadline is stored, so the timer of a cancellation that was undone finds nothing due.
    pub(super) fn next_step(&self) -> Option<(Instant, Step)> {
        let (rules, taken) = (&self.rules, self.assignment.as_ref());
        // A job must not wait for good on people who have both walked away.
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

    fn take(&mut self, step: Step, at: Instant, scene: &mut JobScene) -> Result<(), Refusal> {
        match step {
            Step::Expire => self.close(JobMove::Expire, 0, scene)?,
            Step::ClosePayments => {
                self.order.close_payments(&mut scene.outbox, |payment| payment.expires_at <= at)
            }
            Step::OpenPool => self.dispatch.iter_mut().for_each(|dispatch| dispatch.is_open = true),
            Step::GiveUp => {
                self.order.notify(Notice::NoWorkerFound, &mut scene.outbox);
                self.close(JobMove::Cancel, 0, scene)?;
            }
            Step::Remind => self.remind_worker(scene),
            Step::DeclareOverdue => self.declare_overdue(scene),
            Step::NoShow => {
                self.order.notify(Notice::WorkerNeverCame, &mut scene.outbox);
                self.mark_as_let_down(scene);
                self.close(JobMove::Cancel, 0, scene)?;
            }
            Step::Refund => self.close(JobMove::Cancel, 0, scene)?,
            Step::FinishCancelling => self.close(JobMove::Cancel, self.cancel_fee_fen(at), scene)?,
            Step::Finish => self.finish(scene)?,
            Step::Accept => self.accept(scene)?,
        }
        Ok(())
    }
}
