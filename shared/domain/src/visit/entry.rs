//! When the door opens for a visit.

use super::{Scene, Visit, VisitState};
use crate::calendar::ClaimKind;
use crate::refusal::require;
use crate::time::seconds;
use crate::{Instant, Interval, Reason, Refusal, phrase};

impl Visit {
    /// From a little before the start until the visit is settled, so that whoever steps out can get back in.
    pub fn entry_period(&self) -> Interval {
        let opens = self.stay.start - seconds(self.policy.entry_lead_seconds);
        Interval::new(opens, self.power_until() + seconds(self.policy.settle_after_seconds))
    }

    /// When a door code that is fetched now expires.
    pub fn door_code_expiry(&self, now: Instant) -> Result<Instant, Refusal> {
        self.check_entry_time(now)?;
        require(now < self.power_until(), Reason::OutsideEntryTime)?;
        Ok(now + seconds(self.policy.door_code_seconds))
    }

    /// Lets the party in, unless that would walk them in on the party before or after.
    pub fn enter(&mut self, scene: &mut Scene) -> Result<(), Refusal> {
        let now = scene.now();
        self.check_entry_time(now)?;
        let someone_else = scene.place.calendar.claims_at(now).into_iter().any(|claim| {
            let is_paid_visit = claim.kind == ClaimKind::Order && claim.expires_at.is_none();
            is_paid_visit && claim.holder != *self.id() && claim.in_use().contains(now)
        });
        require(!someone_else, Reason::RoomInUse)?;
        self.entered_at.get_or_insert(now);
        Ok(())
    }

    fn check_entry_time(&self, now: Instant) -> Result<(), Refusal> {
        if !matches!(self.state(), VisitState::Reserved | VisitState::InUse | VisitState::Ended) {
            return Err(self.state.refuse());
        }
        let period = self.entry_period();
        if period.contains(now) {
            return Ok(());
        }
        let (from, until) = (self.time_zone.display(period.start), self.time_zone.display(period.end));
        Err(Reason::OutsideEntryTime
            .saying(phrase!("The door opens from {from} until {until}.", "开门时间为 {from} 至 {until}。")))
    }
}
