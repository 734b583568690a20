//! What a visit holds outside itself, derived from its state and never kept in step by hand.

use super::{Scene, Visit, VisitState};
use crate::calendar::{Claim, ClaimKind};
use crate::patron::OpenVisit;
use crate::time::seconds;
use crate::venue::ResourceState;
use crate::{Instant, Interval, Refusal};

impl Visit {
    /// The time that the visit has, and any that an unpaid extension holds.
    pub fn claims(&self, now: Instant) -> Vec<Claim> {
        let claim = |time: Interval, expires_at| Claim {
            start: time.start,
            end: time.end,
            clear_at: time.end + seconds(self.policy.cleaning_seconds),
            holder: self.id().clone(),
            kind: ClaimKind::Order,
            expires_at,
        };
        let own_time = Interval::new(self.stay.start, self.power_until());
        let own = match self.state() {
            VisitState::Unpaid => Some(claim(own_time, Some(self.hold_until))),
            VisitState::Reserved | VisitState::InUse => Some(claim(own_time, None)),
            _ => self.ended_at.map(|_| claim(own_time, None)),
        };
        let extension = self.pending_extension(now).map(|extension| {
            let time =
                Interval::new(extension.stay.start, extension.stay.end + seconds(self.policy.grace_seconds));
            claim(time, Some(extension.hold_until))
        });
        own.into_iter().chain(extension).collect()
    }

    pub(super) fn claim_time(&self, scene: &mut Scene) -> Result<(), Refusal> {
        let now = scene.now();
        scene.place.calendar.claim(self.id(), &self.claims(now), now)
    }

    pub(super) fn leave_footprint(&self, scene: &mut Scene) -> Result<(), Refusal> {
        self.claim_time(scene)?;
        self.steer_power(&mut scene.place.state);
        let open = (!self.state().is_over()).then(|| OpenVisit {
            order_id: self.id().clone(),
            venue_id: self.venue_id.clone(),
            resource_id: self.resource_id.clone(),
            requested: self.requested,
            unpaid_until: (self.state() == VisitState::Unpaid).then_some(self.hold_until),
        });
        scene.patron.track_visit(self.id(), open);
        scene.patron.track_debt(self.id(), self.order.debt_fen() > 0);
        Ok(())
    }

    /// Only a visit in use takes the power over, and only the occupant gives it up, so that settling
    /// one visit never darkens the next.
    fn steer_power(&self, resource: &mut ResourceState) {
        if self.state() == VisitState::InUse {
            resource.occupant = Some(self.id().clone());
            resource.desire(|desired| {
                desired.power_until = self.power_until().timestamp();
                desired.dim_until = self.entry_period().end.timestamp();
                desired.countdown_to = self.stay.end.timestamp();
            });
        } else if self.state().is_over() && resource.occupant.as_ref() == Some(self.id()) {
            resource.occupant = None;
            resource
                .desire(|desired| (desired.power_until, desired.dim_until, desired.countdown_to) = (0, 0, 0));
        }
    }
}
