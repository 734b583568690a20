//! What has gone wrong with a visit's door or power, and how much of its time that has cost.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::offline_codes::OfflineAccess;
use super::{Actor, Visit, VisitContext, VisitState};
use crate::devices::Delivery;
use crate::effects::Action;
use crate::messaging::notice::Notice;
use crate::time::{minutes, seconds};
use crate::venues::policy::Arrival;
use crate::venues::sale::Listing;
use crate::{Id, Interval, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "VisitProblem")]
pub enum Problem {
    /// A door did not confirm an unlock.
    LockedOut,
    /// The room's lock or controller is offline, and the party has not begun to use it.
    RoomOffline,
    /// The bill is paused, because the controller is offline.
    BillPaused,
    /// The controller is offline, but may still be giving power. Only the customer can tell.
    PowerUnknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lockout {
    pub device_id: Id,
    pub is_street: bool,
    pub since: Timestamp,
    /// The party has not been in at all, and did not just step out.
    pub never_entered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Failures {
    pub lockout: Option<Lockout>,
    pub lock_offline_since: Option<Timestamp>,
    pub controller_offline_since: Option<Timestamp>,
    /// The offline lock holds this visit's code, so the party may be inside without our knowing.
    pub lock_holds_it: bool,
    pub controller_holds_it: bool,
    /// Staff have closed its time or its room, and have neither moved nor refunded it.
    pub is_stranded: bool,
    /// The customer has been told that there is no room to move to.
    pub was_warned: bool,
    /// Time that was lost at the door and added at the end.
    pub made_up: Vec<Interval>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offline_access: Vec<OfflineAccess>,
}

impl Failures {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Visit {
    pub fn problem(&self) -> Option<Problem> {
        let Failures { lockout, lock_offline_since, controller_offline_since, .. } = &self.failures;
        match self.state() {
            VisitState::Reserved | VisitState::InUse if lockout.is_some() => Some(Problem::LockedOut),
            VisitState::InUse if self.paused_since.is_some() => Some(Problem::BillPaused),
            VisitState::InUse if controller_offline_since.is_some() => Some(Problem::PowerUnknown),
            VisitState::Reserved if controller_offline_since.is_some() => Some(Problem::RoomOffline),
            VisitState::Reserved | VisitState::InUse => {
                lock_offline_since.filter(|_| self.entered_at.is_none()).map(|_| Problem::RoomOffline)
            }
            _ => None,
        }
    }

    pub fn lockout(&self) -> Option<&Lockout> {
        self.failures.lockout.as_ref()
    }

    pub fn is_unlock_overdue(&self, asked_at: Timestamp, now: Timestamp) -> bool {
        asked_at + seconds(self.policy.lock_confirm_seconds) <= now
    }

    /// Records that an unlock has not been confirmed. `has_opened_before` is whether that door has for this visit.
    pub fn lock_out(
        &mut self,
        unlock: &Delivery,
        is_street: bool,
        has_opened_before: bool,
        context: &mut VisitContext,
    ) {
        let device_id = &unlock.device_id;
        let asked_at = unlock.issued_at();
        self.forget_old_lockout(context.now());
        if self.lockout().is_some_and(|lockout| lockout.device_id == *device_id) {
            return;
        }
        // Asking for the room's door counts as entering, so only an earlier entry shows that they were inside.
        // A table counts as entered once it has power, so there only the street door can show it.
        let was_inside = match self.has_door || self.arrival == Arrival::WalkIn {
            true => self.entered_at.is_some_and(|entered_at| entered_at < asked_at),
            false => has_opened_before,
        };
        let never_entered = !was_inside && asked_at < self.stay.end;
        let earlier = self.failures.lockout.take();
        let (since, never_entered) =
            earlier.map_or((asked_at, never_entered), |earlier| (earlier.since, earlier.never_entered));
        self.failures.lockout =
            Some(Lockout { device_id: device_id.clone(), is_street, since, never_entered });
        context.outbox.run_now(Action::RescueVisit { order_id: self.id().clone() });
    }

    /// A party that had been inside has usually been let back in by one of its own, and need not say so.
    pub(super) fn forget_old_lockout(&mut self, now: Timestamp) {
        let oldest = now - seconds(self.policy.report_failure_seconds);
        self.failures.lockout.take_if(|lockout| !lockout.never_entered && lockout.since < oldest);
    }

    /// Guests stand at the same door, so they get the code too. They cannot read the order.
    pub fn send_emergency_code(&self, code: String, context: &mut VisitContext) {
        let notice = Notice::EmergencyCode { place: self.place_name(), code };
        self.guests.iter().for_each(|guest| context.outbox.notify(guest, None, notice.clone()));
        self.order.notify(notice, &mut context.outbox);
    }

    /// Whether this door opening shows that the party is no longer locked out. A room lies behind the street door.
    pub fn is_let_in_by(&self, device_id: &Id) -> bool {
        self.lockout().is_some_and(|lockout| lockout.is_street || lockout.device_id == *device_id)
    }

    /// A lock has confirmed an unlock at last, so the party gets back the time that they waited.
    pub fn let_in(&mut self, listing: &Listing<'_>, context: &mut VisitContext) {
        if let Some(lockout) = self.failures.lockout.take().filter(|lockout| lockout.never_entered) {
            self.make_up_for(lockout.since, listing, context);
        }
    }

    /// The party is inside, and we do not know since when.
    pub fn end_lockout(&mut self) {
        self.failures.lockout = None;
    }

    /// From when the time counts as lost, if the customer reports the problem now.
    ///
    /// A code may have opened the door, and an offline controller may have kept the power on. So a report reaches
    /// back only a little way, or someone could use the room and then say that they had not.
    pub(super) fn lost_since(&self, now: Timestamp) -> Option<Timestamp> {
        let earliest = now - seconds(self.policy.report_failure_seconds);
        let reported = self.lockout().map(|lockout| lockout.since).into_iter();
        let reported =
            reported.chain(self.failures.controller_offline_since).map(|since| since.max(earliest));
        reported.chain(self.paused_since).min().map(|since| since.max(self.stay.start))
    }

    /// Whether a problem has kept the party from using any of its time.
    pub(super) fn has_had_nothing(&self, now: Timestamp) -> bool {
        let is_recent = |since: Timestamp| {
            now <= since.max(self.stay.start) + seconds(self.policy.report_failure_seconds)
        };
        let is_outside = match self.lockout() {
            _ if self.failures.lock_holds_it && !is_recent(self.stay.start) => false,
            Some(lockout) => lockout.never_entered && is_recent(lockout.since),
            None => self.entered_at.is_none(),
        };
        let had_no_power = self.state() == VisitState::Reserved || self.paused_since == Some(self.stay.start);
        self.problem().is_some() && (is_outside || had_no_power)
    }

    /// As [`Self::has_had_nothing`], but if offline devices would still serve the party, it takes their word.
    pub(super) fn is_owed_everything(&mut self, context: &mut VisitContext) -> bool {
        let now = context.now();
        let could_be_served = self.failures.lock_holds_it || self.failures.controller_holds_it;
        let is_proven = !could_be_served || now < self.entry_period().start;
        self.has_had_nothing(now) && (is_proven || self.count_outage(context))
    }

    /// Adds the time since `since` at the end if the room is free then, and otherwise takes it off the bill.
    pub(super) fn make_up_for(
        &mut self,
        since: Timestamp,
        listing: &Listing<'_>,
        context: &mut VisitContext,
    ) {
        let now = context.now();
        let lost = Interval::new(since.max(self.stay.start), now);
        if self.state() != VisitState::InUse || self.paused_since.is_some() || lost.length() < minutes(1) {
            return;
        }
        let lost_minutes = (lost.length().num_seconds() as u32).div_ceil(60);
        let mut extended = self.clone();
        let mut trial = context.clone();
        // Where only the minutes that are used are billed, there is no need for more of them.
        let is_added = !self.policy.refund_unused_time
            && extended.extend(lost_minutes, Actor::Venue, listing, &mut trial).is_ok()
            && extended.claim_time(&mut trial.place, now).is_ok();
        if is_added {
            *self = extended;
            *context = trial;
            self.failures.made_up.push(lost);
        } else {
            self.meter.leave_out(lost, self.stay);
        }
        let notice = Notice::TimeMadeUp { place: self.place_name(), minutes: lost_minutes, is_added };
        self.order.notify(notice, &mut context.outbox);
    }
}
