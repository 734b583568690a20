//! The visit engine: one stay at one resource, from its hold to its settlement, under that resource's policy.
//!
//! Every change goes through [`Visit::change`], which first takes the steps that have fallen due and
//! afterwards derives the calendar claims, the power and the customer's record from the result.

mod booking;
mod ending;
mod entry;
mod extension;
mod footprint;
mod paying;
mod state;
mod timeline;

pub use ending::Canceller;
pub use extension::Extension;
pub use paying::Due;
use serde::{Deserialize, Serialize};
pub use state::{VisitMove, VisitState};

use crate::calendar::Calendar;
use crate::language::Phrase;
use crate::lifecycle::Machine;
use crate::order::Order;
use crate::outbox::Outbox;
use crate::patron::Patron;
use crate::policy::Policy;
use crate::pricing::{Meter, Quote};
use crate::text::Name;
use crate::time::{Zone, seconds};
use crate::venue::ResourceState;
use crate::{Fen, Id, Instant, Interval, Refusal, sale};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub order: Order,
    state: Machine<VisitState>,
    pub venue_id: Id,
    pub resource_id: Id,
    pub resource_name: Name,
    pub time_zone: Zone,
    pub policy: Policy,
    meter: Meter,
    /// As first asked for.
    pub requested: Interval,
    /// From the start to the paid end.
    pub stay: Interval,
    /// What `requested` costs.
    pub price_fen: Fen,
    pub deposit_fen: Fen,
    pub hold_until: Instant,
    pub paid_at: Option<Instant>,
    pub entered_at: Option<Instant>,
    /// When the power went off, for a visit that took place.
    pub ended_at: Option<Instant>,
    /// Asked for and not paid yet. It outlives its hold, in case the money comes late.
    extension: Option<Extension>,
    extensions_asked: u32,
    /// Whether the customer has been told of the current paid end, and of the checkout after it.
    warned_of_end: bool,
    warned_of_checkout: bool,
}

/// The resource that a visit is at.
#[derive(Clone, Debug)]
pub struct Place {
    pub calendar: Calendar,
    pub state: ResourceState,
}

/// All that a visit changes outside itself.
#[derive(Clone, Debug)]
pub struct Scene {
    pub place: Place,
    pub patron: Patron,
    pub outbox: Outbox,
    /// For the resource's speaker and terminal.
    pub announcements: Vec<Phrase>,
}

impl Scene {
    pub fn new(place: Place, patron: Patron, now: Instant) -> Self {
        Self { place, patron, outbox: Outbox::new(now), announcements: Vec::new() }
    }

    pub fn now(&self) -> Instant {
        self.outbox.now
    }
}

impl Visit {
    pub fn state(&self) -> VisitState {
        self.state.get()
    }

    pub fn id(&self) -> &Id {
        &self.order.order_id
    }

    /// The period for which the scene's calendar must be read.
    pub fn horizon(&self) -> Interval {
        sale::horizon(self.requested.start)
    }

    /// Applies `act` to the visit as it stands now, however late its timer is. After a refusal, neither
    /// the visit nor the scene may be stored.
    pub fn change<T>(
        &mut self,
        scene: &mut Scene,
        act: impl FnOnce(&mut Self, &mut Scene) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.catch_up(scene)?;
        let outcome = act(self, scene)?;
        self.catch_up(scene)?;
        self.leave_footprint(scene)?;
        Ok(outcome)
    }

    pub fn grace_end(&self) -> Instant {
        self.stay.end + seconds(self.policy.grace_seconds)
    }

    /// When the power goes off unless something changes.
    pub fn power_until(&self) -> Instant {
        self.ended_at.unwrap_or(self.grace_end())
    }

    /// The bill if the visit ended now, or as it did end.
    pub fn bill(&self, now: Instant) -> Quote {
        let started = self.ended_at.is_some() || self.state() == VisitState::InUse;
        let until = if started && self.policy.refund_unused_time {
            self.ended_at.unwrap_or(now).min(self.stay.end)
        } else {
            self.stay.end
        };
        self.meter.quote(&[Interval::new(self.stay.start, until)])
    }

    pub fn fee_fen(&self, now: Instant) -> Fen {
        self.order.fee_fen(self.bill(now).total_fen)
    }

    fn place_name(&self) -> String {
        self.resource_name.to_string()
    }
}
