//! How a reservation works with no network, through the schedules of its room's devices.

use chrono::TimeDelta;

use super::{Visit, VisitContext, VisitState};
use crate::cases::CaseKind;
use crate::devices::Device;
use crate::devices::schedule::ScheduledVisit;
use crate::time::seconds;
use crate::venues::policy::Arrival;
use crate::venues::resource_state::ResourceState;
use crate::{Id, Interval, Timestamp};

impl Visit {
    /// How early a code works. A lock cannot see who is inside, so the code keeps out of other parties' time.
    pub(super) fn keypad_lead(&self) -> TimeDelta {
        seconds(self.policy.entry_lead_seconds.min(self.policy.cleaning_seconds))
    }

    /// What its devices should hold.
    pub fn scheduled(&self, now: Timestamp) -> Option<ScheduledVisit> {
        let is_on = matches!(self.state(), VisitState::Reserved | VisitState::InUse);
        let power = Interval::new(self.here_since(), self.grace_end());
        (is_on && self.arrival == Arrival::Reserved && now < power.end).then(|| ScheduledVisit {
            order_id: self.id().clone(),
            resource_id: self.resource_id.clone(),
            power,
            entry: Interval::new(power.start - self.keypad_lead(), power.end),
            sharing_round: self.sharing_round,
        })
    }

    /// An offline lock does not hear of a cancellation, so the code stays secret while cancelling is free.
    pub fn can_show_booking_code(&self, now: Timestamp) -> bool {
        self.scheduled(now).is_some() && (self.free_cancel_until() < now || self.entry_period().contains(now))
    }

    /// Whether there are such offline devices, and each holds this visit.
    pub(super) fn is_held_by<'a>(
        &self,
        offline: impl Iterator<Item = &'a Id>,
        state: &ResourceState,
    ) -> bool {
        let is_this =
            |held: &ScheduledVisit| held.order_id == *self.id() && held.power.start == self.here_since();
        let mut held = offline.map(|device_id| state.held_offline.get(device_id)).peekable();
        held.peek().is_some() && held.all(|visits| visits.is_some_and(|visits| visits.iter().any(is_this)))
    }

    /// A lock has reported that this visit's booking code or emergency code opened it, perhaps long ago.
    pub fn note_code_used(&mut self, lock: &Device, context: &mut VisitContext) {
        let now = context.now();
        let is_own_room = lock.resource_id.as_ref() == Some(&self.resource_id);
        let is_other_room = lock
            .resource_id
            .as_ref()
            .is_some_and(|room| !is_own_room && self.legs.iter().all(|leg| leg.resource_id != *room));
        if is_other_room || (is_own_room && self.state() == VisitState::Cancelled && self.ended_at.is_none())
        {
            context.outbox.cases.push(self.case("withdrawn-code", CaseKind::WithdrawnCodeUsed, now));
            return;
        }
        if self.is_let_in_by(&lock.device_id) {
            self.end_lockout();
        }
        if is_own_room && !self.state().is_over() {
            self.take_up();
            self.note_entry(context);
        }
    }
}
