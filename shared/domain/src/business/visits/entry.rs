//! For whom, and when, the door opens.

use super::{Visit, VisitContext, VisitState};
use crate::refusal::require;
use crate::time::seconds;
use crate::venues::resource_state::Admission;
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

const MAX_GUESTS: usize = 30;
const PAID: &[VisitState] =
    &[VisitState::Reserved, VisitState::Starting, VisitState::InUse, VisitState::Ended];

impl Visit {
    /// From a little before the start until the visit is settled, so that whoever steps out can get back in.
    pub fn entry_period(&self) -> Interval {
        let opens = self.stay.start - seconds(self.policy.entry_lead_seconds);
        Interval::new(opens, self.power_until() + seconds(self.policy.settle_after_seconds))
    }

    pub fn admits(&self, user_id: &Id) -> bool {
        self.order.customer_id == *user_id || self.guests.contains(user_id)
    }

    pub fn require_paid(&self) -> Result<(), Refusal> {
        self.state.require(PAID)
    }

    pub fn add_guest(&mut self, user_id: &Id) -> Result<(), Refusal> {
        self.require_paid()?;
        self.take_up();
        if self.admits(user_id) {
            return Ok(());
        }
        if self.guests.len() >= MAX_GUESTS {
            return Err(Refusal::limit(MAX_GUESTS, phrase!("guests", "同行者")));
        }
        self.guests.push(user_id.clone());
        Ok(())
    }

    pub fn remove_guests(&mut self) {
        self.guests.clear();
        self.sharing_round += 1;
    }

    /// When a door code that is fetched now expires.
    pub fn door_code_expiry(&self, now: Timestamp) -> Result<Timestamp, Refusal> {
        self.check_entry_time(now)?;
        Ok(now + seconds(self.policy.door_code_seconds))
    }

    /// Lets the party into the room, unless the party before or after them is using it.
    pub fn enter(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        let now = context.now();
        self.check_entry_time(now)?;
        require(!context.place.is_in_use(Some(self.id()), now), Reason::RoomInUse)?;
        let admitted = &mut context.place.state.last_admitted;
        let is_succeeded =
            admitted.as_ref().is_some_and(|next| next.order_id != *self.id() && self.stay.end <= next.start);
        require(!(is_succeeded && self.state() == VisitState::Ended), Reason::RoomInUse)?;
        *admitted = Some(Admission { order_id: self.id().clone(), start: self.stay.start });
        self.note_entry(context);
        Ok(())
    }

    /// The room's own door has opened. A lock's late report can be of a time that the visit has since left.
    pub(super) fn note_entry(&mut self, context: &mut VisitContext) {
        let now = context.now();
        self.entered_at.get_or_insert(now);
        if self.state() == VisitState::Reserved && self.entry_period().contains(now) {
            context.place.state.early_party = Some(self.id().clone());
        }
    }

    /// Checks only the time, which is all that a street door needs.
    pub fn check_entry_time(&self, now: Timestamp) -> Result<(), Refusal> {
        self.require_paid()?;
        let period = self.entry_period();
        if period.contains(now) {
            return Ok(());
        }
        let from = self.time_zone.display(period.start);
        let until = self.time_zone.display(period.end);
        Err(Reason::OutsideEntryTime
            .saying(phrase!("The door opens from {from} until {until}.", "开门时间为 {from} 至 {until}。")))
    }
}
