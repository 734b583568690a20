//! Opening a visit: a reservation, or a walk-in.

use super::{Arrival, Scene, Visit};
use crate::lifecycle::Machine;
use crate::order::Order;
use crate::sale::{self, Listing};
use crate::time::seconds;
use crate::{Id, Interval, Refusal};

impl Visit {
    /// Holds `stay` for the scene's customer, at today's prices and policy. A walk-in's stay starts now.
    pub fn open(
        order_id: Id,
        arrival: Arrival,
        listing: &Listing<'_>,
        stay: Interval,
        scene: &mut Scene,
    ) -> Result<Self, Refusal> {
        let (now, policy) = (scene.now(), &listing.policy);
        let hold_until = now + seconds(policy.hold_seconds);
        let (meter, hold_until, latest_start) = match arrival {
            Arrival::Reserved => {
                listing.check_reservation(stay, &scene.place, now)?;
                (listing.reservation_meter(stay), hold_until.min(stay.end), None)
            }
            Arrival::WalkIn => {
                listing.check_walk_in(stay, &scene.place)?;
                (listing.meter(sale::horizon(stay.start)), hold_until, Some(hold_until))
            }
        };
        scene.patron.may_order(policy.max_unpaid_holds, now)?;

        let mut visit = Self {
            order: Order::new(order_id, scene.patron.user_id.clone(), listing.venue.scope(), now),
            state: Machine::default(),
            arrival,
            venue_id: listing.venue.venue_id.clone(),
            resource_id: listing.resource.resource_id.clone(),
            resource_name: listing.resource.name.clone(),
            legs: Vec::new(),
            time_zone: listing.venue.time_zone,
            policy: policy.clone(),
            requested: stay,
            stay,
            price_fen: meter.quote(&[stay]).total_fen,
            meter,
            member_discount: listing.member_discount(),
            deposit_fen: scene.patron.deposit_fen(&listing.venue.merchant_id, policy),
            hold_until,
            latest_start,
            has_controller: listing.resource.devices.iter().any(|device| device.kind.switches_power()),
            has_door: listing.resource.doors().next().is_some(),
            paid_at: None,
            entered_at: None,
            ended_at: None,
            cleaned_at: None,
            extension: None,
            extensions_asked: 0,
            has_had_grace: false,
            keeps_playing: false,
            overtime_until: None,
            overstay_until: None,
            paused_since: None,
            went_dark: false,
            is_watched: false,
            warned_of_end: false,
            warned_of_checkout: false,
            guests: Vec::new(),
            game_id: None,
            sharing_round: 0,
            complaint_upheld: false,
        };
        // The provider takes no payment of nothing.
        let is_free = visit.price_fen + visit.deposit_fen == 0;
        visit.change(scene, |visit, scene| if is_free { visit.confirm(scene) } else { Ok(()) })?;
        Ok(visit)
    }
}
