//! From the worker's arrival to the customer's rating.

use super::{Job, JobContext, JobMove, JobState, Mark};
use crate::cases::CaseKind;
use crate::inventory::calendar::{Calendar, Owner};
use crate::messaging::notice::Notice;
use crate::money::rollup::{Count, Tally};
use crate::refusal::{require, within};
use crate::time::{MINUTES_PER_DAY, minutes, seconds};
use crate::{Fen, Id, Interval, Reason, Refusal, Timestamp, phrase};

/// How long before setting out for it a worker can start a job.
pub(super) const EARLIEST_MINUTES: u32 = 30;

impl Job {
    pub fn is_overdue(&self) -> bool {
        self.state() == JobState::Taken && self.assignment.as_ref().is_some_and(|taken| taken.is_overdue)
    }

    /// When the customer is refunded, if the worker has still not come.
    pub fn no_show_at(&self) -> Option<Timestamp> {
        let taken = self.assignment.as_ref().filter(|_| self.state() == JobState::Taken)?;
        let overdue_at = taken.due_at + seconds(self.rules.overdue_seconds);
        if !taken.is_overdue {
            return Some(overdue_at + seconds(self.rules.no_show_seconds));
        }
        // A job that became overdue in format 1 has its timer set for this long.
        Some(self.awaited_until.unwrap_or(overdue_at + seconds(self.rules.accept_after_seconds)))
    }

    pub fn arrive(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        if self.state() == JobState::Serving {
            return Ok(());
        }
        self.state.apply(JobMove::Arrive)?;
        let now = context.now();
        if self.assignment.as_ref().is_some_and(|taken| now < taken.busy.start - minutes(EARLIEST_MINUTES)) {
            return Err(Reason::TooFarAhead
                .saying(phrase!("It is too early to start this job.", "距离预约时间尚早，不能开始服务。")));
        }
        require(
            self.workers_calendar(context).is_some_and(|calendar| {
                calendar.is_free(Interval::lasting(now, seconds(1)), Some(self.id()), now)
            }),
            Reason::WorkerBusy,
        )?;
        self.keep_worker_busy(context);
        self.clear_lateness(context);
        self.assignment
            .iter_mut()
            .for_each(|taken| (taken.arrived_at, taken.busy.start) = (Some(now), taken.busy.start.min(now)));
        Ok(())
    }

    pub(super) fn workers_calendar<'a>(&self, context: &'a JobContext) -> Option<&'a Calendar> {
        context.calendars.get(&Owner::Person(self.worker_id()?.clone()))
    }

    /// A worker who is behind still has the whole job to do, so it holds their time up to their next one.
    fn keep_worker_busy(&mut self, context: &JobContext) {
        let (Some(taken), Some(calendar), now) =
            (&self.assignment, self.workers_calendar(context), context.now())
        else {
            return;
        };
        let latest = taken.busy.end + minutes(MINUTES_PER_DAY);
        let end = calendar.free_until(
            Interval::new(taken.busy.end, latest.min(now + minutes(self.minutes))),
            self.id(),
            now,
        );
        self.assignment.iter_mut().for_each(|taken| taken.busy.end = end);
    }

    pub fn finish(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        if matches!(self.state(), JobState::Finished | JobState::Completed) {
            return Ok(());
        }
        self.state.apply(JobMove::Finish)?;
        self.drop_extra(context);
        self.assignment.iter_mut().for_each(|taken| taken.finished_at = Some(context.now()));
        let until = self.time_zone.display(context.now() + seconds(self.rules.accept_after_seconds));
        self.order.notify(Notice::JobFinished { until }, &mut context.outbox);
        Ok(())
    }

    /// A worker who forgets to finish must not keep the customer from accepting.
    pub fn accept(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        if self.state() == JobState::Completed {
            return Ok(());
        }
        if self.state() == JobState::Serving {
            self.state.apply(JobMove::Finish)?;
            self.assignment.iter_mut().for_each(|taken| taken.finished_at = Some(context.now()));
        }
        self.close(JobMove::Accept, self.gross_fen(), context)?;
        self.completed_at = Some(context.now());
        context.outbox.tallies.push(Tally::of_counts(
            self.order.scope.clone(),
            self.worker_id(),
            [(Count::JobsDone, 1)],
        ));
        context.marks.extend(self.worker_id().map(|worker_id| (worker_id.clone(), Mark::JobDone)));
        Ok(())
    }

    pub(super) fn is_done_by_its_customer(&self) -> bool {
        self.worker_id() == Some(&self.order.customer_id)
    }

    pub fn rate(&mut self, stars: u32, context: &mut JobContext) -> Result<(), Refusal> {
        within("stars", stars, 1..=5)?;
        self.state.require(&[JobState::Completed])?;
        require(!self.is_done_by_its_customer(), Reason::NotAllowed)?;
        if let Some(given) = self.stars.replace(stars) {
            return require(given == stars, Reason::AlreadyRated);
        }
        context.marks.extend(self.worker_id().map(|worker_id| (worker_id.clone(), Mark::Stars(stars))));
        context.outbox.tallies.push(Tally::of_counts(
            self.order.scope.clone(),
            self.worker_id(),
            [(Count::Ratings, 1), (Count::Stars, stars.into())],
        ));
        if stars >= self.rules.bonus_stars && self.claimed_fen.is_none() {
            self.order.set_worker_bonus(self.rules.bonus_fen.min(self.most_bonus_fen()), &mut context.outbox);
        }
        Ok(())
    }

    /// A larger bonus would pay a worker for ordering jobs through a friend. Commission on cash does not count,
    /// since the merchant only owes it.
    fn most_bonus_fen(&self) -> Fen {
        let order = &self.order;
        let gross_fen = self.gross_fen();
        let held_fen = order.fee_fen(gross_fen) + order.funded_fen(gross_fen) - order.fee_in_cash_fen();
        order.split.divide(held_fen).commission_fen
    }

    /// A refund shrinks the commission that the bonus came out of.
    pub(super) fn limit_bonus(&mut self, context: &mut JobContext) {
        let bonus_fen = self.order.worker_bonus_fen();
        if bonus_fen > 0 {
            self.order.set_worker_bonus(bonus_fen.min(self.most_bonus_fen()), &mut context.outbox);
        }
    }

    pub(super) fn remind_worker(&mut self, context: &mut JobContext) {
        self.keep_worker_busy(context);
        let Some(taken) = &mut self.assignment else { return };
        taken.was_reminded = true;
        let notice = Notice::JobReminder { due: self.time_zone.display(taken.due_at) };
        context.outbox.notify(&taken.worker_id, Some(&self.order.order_id), notice);
    }

    pub(super) fn declare_overdue(&mut self, context: &mut JobContext) {
        self.keep_worker_busy(context);
        self.awaited_until = self.no_show_at();
        let Some(taken) = &mut self.assignment else { return };
        taken.is_overdue = true;
        let case_kind = CaseKind::WorkerLate { worker_id: taken.worker_id.clone() };
        context.outbox.cases.push(self.order.case(self.lateness_case_id(), case_kind, context.now()));
        self.order.notify(Notice::JobLate, &mut context.outbox);
    }

    pub(super) fn clear_lateness(&self, context: &mut JobContext) {
        let is_late = self.assignment.as_ref().is_some_and(|taken| taken.is_overdue);
        context.outbox.cleared_cases.extend(is_late.then(|| self.lateness_case_id()));
    }

    fn lateness_case_id(&self) -> Id {
        Id::new(format!("late-{}-{}", self.id(), self.takings))
    }
}
