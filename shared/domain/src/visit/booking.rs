//! Making a reservation.

use super::{Scene, Visit};
use crate::lifecycle::Machine;
use crate::order::Order;
use crate::sale::{self, Listing};
use crate::time::seconds;
use crate::{Id, Interval, Refusal};

impl Visit {
    /// Holds `stay` for the scene's customer, at today's prices and policy.
    pub fn reserve(
        order_id: Id,
        listing: &Listing<'_>,
        stay: Interval,
        scene: &mut Scene,
    ) -> Result<Self, Refusal> {
        let (now, policy) = (scene.now(), &listing.policy);
        listing.check_reservation(stay, &scene.place.calendar, now)?;
        scene.patron.may_order(policy.max_unpaid_holds, now)?;

        let meter = listing.meter(sale::horizon(stay.start));
        let mut visit = Self {
            order: Order::new(order_id, scene.patron.user_id.clone(), listing.venue.scope(), now),
            state: Machine::default(),
            venue_id: listing.venue.venue_id.clone(),
            resource_id: listing.resource.resource_id.clone(),
            resource_name: listing.resource.name.clone(),
            time_zone: listing.venue.time_zone,
            policy: policy.clone(),
            requested: stay,
            stay,
            price_fen: meter.quote(&[stay]).total_fen,
            meter,
            deposit_fen: policy.deposit_fen,
            hold_until: (now + seconds(policy.hold_seconds)).min(stay.end),
            paid_at: None,
            entered_at: None,
            ended_at: None,
            extension: None,
            extensions_asked: 0,
            warned_of_end: false,
            warned_of_checkout: false,
        };
        // The provider takes no payment of nothing.
        let is_free = visit.price_fen + visit.deposit_fen == 0;
        visit.change(scene, |visit, scene| if is_free { visit.confirm(scene) } else { Ok(()) })?;
        Ok(visit)
    }
}
