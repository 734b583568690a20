//! A visit whose time or room staff have closed.

use super::{Actor, Visit, VisitContext, VisitState};
use crate::devices::protocol::DeviceKind;
use crate::hours::Hours;
use crate::messaging::notice::Notice;
use crate::venues::closure::Closure;
use crate::venues::{Resource, Venue};
use crate::{Refusal, Timestamp};

impl Visit {
    /// `venue` and `rooms` are as the closure leaves them. A party that is inside is stranded only by losing a device.
    pub fn is_stranded_by(&self, closure: &Closure, venue: &Venue, rooms: &[Resource]) -> bool {
        let is_coming = self.state() == VisitState::Reserved;
        let is_on = is_coming || self.state() == VisitState::InUse;
        let is_open = |hours: &Hours| hours.closures(venue.time_zone, self.stay).allow(self.stay);
        let room = rooms.iter().find(|room| room.resource_id == self.resource_id);
        let Some(room) = room.filter(|room| closure.room().is_none_or(|closed| *closed == room.resource_id))
        else {
            return false;
        };
        match closure {
            Closure::Hours { before } => is_coming && is_open(before) && !is_open(&venue.hours),
            Closure::OffSale { .. } => is_coming && !room.on_sale,
            Closure::DeviceRemoved { resource_id: None, .. } => is_coming && venue.street_doors.is_empty(),
            Closure::DeviceRemoved { kind: DeviceKind::Door, .. } => is_on && !room.has_door(),
            Closure::DeviceRemoved { kind, .. } => is_on && kind.switches_power() && !room.has_controller(),
            Closure::CoachLeft { .. } => false,
        }
    }

    /// Until then a payment can still give it a time that is closed: its first, or one that it is rescheduled to.
    pub fn holds_time_until(&self, now: Timestamp) -> Option<Timestamp> {
        let first = self.state().is_held().then_some(self.hold_until);
        first.or(self.pending_extension(now).map(|extension| extension.hold_until))
    }

    /// Cancels it with a full refund, and says that the venue is the cause.
    pub fn call_off(&mut self, context: &mut VisitContext) -> Result<(), Refusal> {
        let starts = self.time_zone.display(self.stay.start);
        self.order.notify(Notice::BookingCalledOff { place: self.place_name(), starts }, &mut context.outbox);
        self.cancel(Actor::Venue, context)
    }

    /// From now on it can be cancelled or rescheduled free, and it costs nothing if nobody enters.
    pub fn strand(&mut self, context: &mut VisitContext) {
        if !std::mem::replace(&mut self.failures.is_stranded, true) {
            let starts = self.time_zone.display(self.stay.start);
            self.order
                .notify(Notice::BookingAtRisk { place: self.place_name(), starts }, &mut context.outbox);
        }
    }
}
