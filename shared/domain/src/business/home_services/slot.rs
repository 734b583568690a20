//! A booked job's slot, and what happens when its plan changes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Job, JobContext, JobMove, JobState, Plan, Route, Worker};
use crate::cases::CaseKind;
use crate::messaging::notice::Notice;
use crate::refusal::require;
use crate::time::seconds;
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Slot {
    pub plan_id: Id,
    /// The latest version of the plan against which it was checked.
    pub plan_version: u32,
    pub time: Interval,
    pub displaced_at: Option<Timestamp>,
}

impl Job {
    /// This does not check that the slot has room. Claiming the time does.
    pub fn hold_slot(
        &mut self,
        plan: &Plan,
        time: Interval,
        worker: Option<&Worker>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        require(
            self.slot.is_some() || self.position.is_some_and(|position| plan.serves(&position)),
            Reason::OutOfArea,
        )?;
        self.slot = Some(Slot {
            plan_id: plan.plan_id.clone(),
            plan_version: plan.version,
            time,
            displaced_at: None,
        });
        (self.order.scope, self.time_zone) = (plan.scope(), plan.zone());
        self.hold_until = self.hold_until.min(time.start);
        worker.map_or(Ok(()), |worker| self.engage(worker, Route::Booked, now))
    }

    /// A booked job can move while it could be cancelled free, and a displaced one at any time.
    pub(super) fn check_reschedule(&self, now: Timestamp) -> Result<(), Refusal> {
        let slot = self.slot.as_ref().filter(|_| self.state.allows(JobMove::Reschedule));
        let slot = slot.ok_or_else(|| self.state.refuse())?;
        let until = slot.time.start - seconds(self.rules.free_cancel_before_seconds);
        if self.state() == JobState::Displaced || now <= until {
            return Ok(());
        }
        let until = self.time_zone.display(until);
        Err(Reason::WrongState
            .saying(phrase!("This booking could be changed until {until}.", "该预约只能在 {until} 前改期。")))
    }

    /// The price stays as it was paid. A worker is found afresh for the new time.
    pub fn reschedule(
        &mut self,
        plan: &Plan,
        time: Interval,
        context: &mut JobContext,
    ) -> Result<(), Refusal> {
        if self.state() != JobState::Displaced && self.slot.as_ref().is_some_and(|slot| slot.time == time) {
            return self.state.require(&[JobState::Paid, JobState::Taken]);
        }
        self.check_reschedule(context.now())?;
        self.clear_displacement(context);
        self.clear_lateness(context);
        self.state.apply(JobMove::Reschedule)?;
        self.withdraw_from_worker(context);
        (self.assignment, self.dispatch, self.order.worker_id) = (None, None, None);
        if time.length() < crate::time::minutes(self.minutes) {
            return Err(Reason::NoSuchSlot.saying(phrase!(
                "The slots are now shorter than this job. Cancel it for a full refund.",
                "现有时段短于该订单时长，请取消并全额退款。"
            )));
        }
        self.hold_slot(plan, time, None, context.now())?;
        self.enter_pool(context);
        Ok(())
    }

    /// Checks the job against a new version of the plan.
    pub(super) fn follow_plan(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        let now = context.now();
        let state = self.state();
        let (Some(plan), Some(slot)) = (&context.plan, &mut self.slot) else { return Ok(()) };
        // An expired hold is checked if its money comes after all.
        if slot.plan_version == plan.version || state == JobState::Expired {
            return Ok(());
        }
        slot.plan_version = plan.version;
        let rivals =
            context.calendars.get(&plan.owner()).map(|calendar| calendar.claims_during(slot.time, now));
        // Ids sort by time, so a smaller capacity keeps those who booked first.
        let ahead = rivals
            .iter()
            .flatten()
            .filter(|claim| claim.holder < self.order.order_id && claim.in_use() == slot.time)
            .count();
        let is_kept =
            plan.slot_at(slot.time.start) == Some(slot.time) && ahead < plan.terms.capacity as usize;
        match state {
            _ if is_kept || slot.time.start <= now => Ok(()),
            JobState::Unpaid | JobState::Cancelling => self.close(JobMove::Cancel, 0, context),
            JobState::Paid | JobState::Taken => self.displace(context),
            _ => Ok(()),
        }
    }

    fn displace(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        self.state.apply(JobMove::Displace)?;
        self.withdraw_from_worker(context);
        (self.assignment, self.dispatch, self.order.worker_id) = (None, None, None);
        let Some(slot) = &mut self.slot else { return Ok(()) };
        slot.displaced_at = Some(context.now());
        let starts = self.time_zone.display(slot.time.start);
        self.order.notify(Notice::JobDisplaced { starts }, &mut context.outbox);
        context.outbox.cases.extend(
            self.displacement_case_id()
                .map(|case_id| self.order.case(case_id, CaseKind::JobDisplaced, context.outbox.now)),
        );
        Ok(())
    }

    pub(super) fn displaced_until(&self) -> Option<Timestamp> {
        Some(self.slot.as_ref()?.displaced_at? + seconds(self.rules.displaced_seconds))
    }

    pub(super) fn clear_displacement(&self, context: &mut JobContext) {
        context.outbox.cleared_cases.extend(self.displacement_case_id());
    }

    fn displacement_case_id(&self) -> Option<Id> {
        let slot = self.slot.as_ref()?;
        Some(Id::new(format!(
            "displaced-{}-{}-{}",
            self.id(),
            slot.time.start.timestamp(),
            slot.displaced_at?.timestamp()
        )))
    }
}
