//! A visit whose time or room staff have closed.

use super::{Visit, VisitContext, VisitState};
use crate::devices::protocol::DeviceKind;
use crate::hours::Hours;
use crate::messaging::notice::Notice;
use crate::venues::closure::Closure;
use crate::venues::{Resource, Venue};

impl Visit {
    /// `venue` and `room` are as the closure leaves them. A party that is inside is stranded only by losing a device.
    pub fn is_stranded_by(&self, closure: &Closure, venue: &Venue, room: &Resource) -> bool {
        let is_coming = matches!(self.state(), VisitState::Unpaid | VisitState::Reserved);
        let is_on = is_coming || self.state() == VisitState::InUse;
        let is_open = |hours: &Hours| hours.closures(venue.time_zone, self.stay).allow(self.stay);
        if room.resource_id != self.resource_id
            || closure.room().is_some_and(|closed| *closed != self.resource_id)
        {
            return false;
        }
        match closure {
            Closure::Hours { before } => is_coming && is_open(before) && !is_open(&venue.hours),
            Closure::OffSale { .. } => is_coming && !room.on_sale,
            Closure::DeviceRemoved { resource_id: None, .. } => is_coming && venue.street_doors.is_empty(),
            Closure::DeviceRemoved { kind: DeviceKind::Door, .. } => is_on && room.doors().next().is_none(),
            Closure::DeviceRemoved { kind, .. } => {
                is_on && kind.switches_power() && room.controllers().next().is_none()
            }
            Closure::CoachLeft { .. } => false,
        }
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
