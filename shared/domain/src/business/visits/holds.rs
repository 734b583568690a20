//! The calendar time, power and customer records that a visit holds. They are always derived from its state.

use super::{Visit, VisitContext, VisitState};
use crate::devices::health::Watch;
use crate::inventory::calendar::{CalendarEntry, ClaimKind};
use crate::orders::customer_account::OpenVisit;
use crate::time::seconds;
use crate::venues::resource_state::{Cleaning, Occupant, Place, ResourceState};
use crate::{Id, Interval, Refusal, Timestamp};

impl Visit {
    /// By resource: the time that the visit has had and has, and any that an unpaid extension holds.
    pub fn claims(&self, now: Timestamp) -> Vec<(&Id, CalendarEntry)> {
        let claim = |time: Interval, cleaned_at: Option<Timestamp>, expires_at| {
            let clear_at = time.end + seconds(self.policy.cleaning_seconds);
            CalendarEntry {
                start: time.start,
                end: time.end,
                clear_at: cleaned_at.map_or(clear_at, |cleaned_at| cleaned_at.clamp(time.end, clear_at)),
                holder: self.id().clone(),
                kind: ClaimKind::Order,
                expires_at,
            }
        };
        let slack = self.latest_start.map(|latest| latest - self.stay.start).unwrap_or_default();
        let own_time = Interval::new(self.here_since(), self.power_until() + slack);
        let own = match self.state() {
            VisitState::Unpaid | VisitState::Redeeming => Some(claim(own_time, None, Some(self.hold_until))),
            VisitState::Reserved | VisitState::Starting | VisitState::InUse => {
                Some(claim(own_time, None, None))
            }
            _ => self.ended_at.map(|_| claim(own_time, self.cleaned_at, None)),
        };
        let extension = self.pending_extension(now).map(|extension| {
            if let Some(rebooking) = &extension.rebooking {
                return (&rebooking.resource_id, rebooking.claim(self.id(), extension));
            }
            let start = self.legs.last().map_or(extension.stay.start, |leg| leg.period.end);
            let time = Interval::new(start, self.grace_end_with(extension));
            (&self.resource_id, claim(time, None, Some(extension.hold_until)))
        });
        let before = self.legs.iter().map(|leg| (&leg.resource_id, claim(leg.period, leg.cleaned_at, None)));
        let mut claims = Vec::from_iter(before.chain(own.map(|claim| (&self.resource_id, claim))));
        self.cover_offline_codes(&mut claims);
        claims.into_iter().chain(extension).collect()
    }

    pub(super) fn claim_time(&self, place: &mut Place, now: Timestamp) -> Result<(), Refusal> {
        let here =
            self.claims(now).into_iter().filter(|(resource_id, _)| **resource_id == place.state.resource_id);
        let claims: Vec<_> = here.map(|(_, claim)| claim).collect();
        place.calendar.claim(self.id(), &claims, now)
    }

    pub(super) fn update_holds(&self, context: &mut VisitContext) -> Result<(), Refusal> {
        let now = context.now();
        for place in context.elsewhere.iter_mut().chain(&mut context.destination).chain([&mut context.place])
        {
            self.claim_time(place, now)?;
            self.steer_power(&mut place.state, now);
            self.end_early_entry(&mut place.state);
            self.keep_watch(&mut place.state, now);
            place.state.refresh();
        }
        self.hold_cards(context)?;
        // An account can be deleted while a visit that staff booked for it is open.
        let open = (!self.state().is_over() && !context.customer_account.deleted).then(|| OpenVisit {
            order_id: self.id().clone(),
            resource_id: self.resource_id.clone(),
            arrival: self.arrival,
            requested: self.requested,
            extension_unpaid_until: self.extension.as_ref().map(|extension| extension.hold_until),
            unpaid_until: (self.state() == VisitState::Unpaid).then_some(self.hold_until),
            booked_by: (!self.order.is_taken_up()).then(|| self.order.scope.merchant_id.clone()),
        });
        context.customer_account.track_visit(self.id(), open);
        context.customer_account.track_debt(self.id(), self.order.has_undisputed_debt());
        Ok(())
    }

    fn runs_at(&self, resource: &ResourceState) -> bool {
        resource.resource_id == self.resource_id
            && matches!(self.state(), VisitState::Starting | VisitState::InUse)
    }

    /// Only a running visit takes over the power, and only the occupant gives it up, so settling one visit
    /// never cuts the power of the next.
    fn steer_power(&self, resource: &mut ResourceState, now: Timestamp) {
        let is_occupant = resource.occupant_id() == Some(self.id());
        let is_here = resource.resource_id == self.resource_id;
        if self.runs_at(resource) {
            // If the controller's answer is lost, it must still switch off when the customer is refunded.
            let power_until =
                if self.state() == VisitState::Starting { self.power_deadline() } else { self.power_until() };
            let earlier = resource.occupant.take().filter(|_| is_occupant);
            resource.occupant = Some(Occupant {
                order_id: self.id().clone(),
                power_until,
                dim_until: power_until + seconds(self.policy.settle_after_seconds),
                countdown_to: self.stay.end,
                awaits_power: self.state() == VisitState::Starting,
                since_revision: earlier
                    .map_or(resource.desired().revision + 1, |occupant| occupant.since_revision),
            });
            resource.switch = resource.switch.filter(|_| is_occupant);
            resource.cleaning = None;
        } else if is_occupant {
            let is_dirty = if is_here { self.ended_at.is_some() && self.cleaned_at.is_none() } else { true };
            if is_dirty && resource.cleaning.is_none() {
                let needs_confirmation = self.policy.cleaning_needs_confirmation;
                resource.cleaning = Some(Cleaning {
                    order_id: self.id().clone(),
                    since: now,
                    needs_confirmation,
                    claimed_by: None,
                });
            }
            resource.switch = None;
            if !is_here || self.state().is_over() {
                resource.occupant = None;
            }
        }
    }

    fn end_early_entry(&self, resource: &mut ResourceState) {
        let is_here = resource.resource_id == self.resource_id;
        let is_waiting_inside = is_here && self.state() == VisitState::Reserved && self.entered_at.is_some();
        resource.early_party.take_if(|order_id| order_id == self.id() && !is_waiting_inside);
    }

    fn keep_watch(&self, resource: &mut ResourceState, now: Timestamp) {
        let is_coming = resource.resource_id == self.resource_id
            && self.state() == VisitState::Reserved
            && self.is_watched;
        let is_watched = is_coming || self.runs_at(resource);
        if is_watched {
            let watch = resource.watch.get_or_insert_with(|| Watch {
                since: now,
                visits: Default::default(),
                heartbeat_seconds: self.policy.heartbeat_seconds,
                offline_after_seconds: self.policy.offline_after_seconds,
                coming: Default::default(),
            });
            watch.visits.insert(self.id().clone(), self.power_until());
        }
        if let Some(watch) = &mut resource.watch {
            watch.visits.retain(|order_id, _| is_watched || order_id != self.id());
            watch.coming.remove(self.id());
            let from = self.stay.start - seconds(self.policy.air_conditioning_lead_seconds);
            watch.coming.extend(is_coming.then(|| (self.id().clone(), from)));
        }
        resource.watch.take_if(|watch| watch.visits.is_empty());
    }
}
