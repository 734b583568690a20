//! The visit engine: one stay, reserved or walked into, from its hold to its settlement.
//!
//! Every change goes through [`Visit::change`], which first takes the steps that have fallen due and
//! afterwards derives the calendar claims, the cards' minutes, the power and the customer's record from the result.

mod actions;
mod billing;
mod booking;
mod cards;
mod closures;
mod damage;
mod drinks;
mod ending;
mod entry;
mod extension;
mod failures;
mod holds;
mod import;
mod moving;
mod offline_codes;
mod overtime;
mod paying;
mod power;
mod remedies;
mod rescheduling;
mod schedule;
mod state;
#[cfg(test)]
mod tests;
mod timeline;
mod upgrade;

use std::collections::BTreeMap;

pub use billing::Checkout;
pub use extension::{Extension, ExtensionQuote};
use failures::Failures;
pub use failures::{Lockout, Problem};
pub use import::ImportedBooking;
pub use moving::Leg;
pub use remedies::RemedyOutcome;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::cards::Card;
use crate::cases::{Case, CaseKind};
use crate::effects::outbox::Outbox;
use crate::orders::customer_account::CustomerAccount;
use crate::orders::{Actor, Order};
use crate::state_machine::StateMachine;
use crate::text::Name;
use crate::time::{Zone, seconds};
use crate::venues::policy::{Arrival, Policy};
use crate::venues::pricing::Meter;
use crate::venues::resource_state::Place;
use crate::venues::sale;
use crate::venues::speech::Occasion;
use crate::{Fen, Id, Interval, Refusal, Timestamp};

pub use state::{VisitMove, VisitState};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub order: Order,
    state: StateMachine<VisitState>,
    pub arrival: Arrival,
    pub venue_id: Id,
    /// Where it is now.
    pub resource_id: Id,
    pub resource_name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resource_type: Option<Name>,
    /// Where it was before.
    pub legs: Vec<Leg>,
    pub time_zone: Zone,
    pub policy: Policy,
    meter: Meter,
    /// What the customer's tier has taken off the meter's rates.
    pub member_discount: Decimal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Name>,
    /// Once it is over: the minutes that it has taken, by card.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    card_minutes_used: BTreeMap<Id, u32>,
    /// Whether the venue did when the visit was sold.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sells_drinks: bool,
    /// Mall orders, each paid for by itself.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drink_orders: Vec<Id>,
    /// As first asked for.
    pub requested: Interval,
    /// From the start to the paid end.
    pub stay: Interval,
    /// What `requested` costs.
    pub price_fen: Fen,
    pub deposit_fen: Fen,
    pub hold_until: Timestamp,
    /// Until a walk-in starts, its claim leaves room for it to start this late.
    latest_start: Option<Timestamp>,
    /// Whether a walk-in waits for a controller to confirm power.
    has_controller: bool,
    /// Without a door, getting power is what counts as entering.
    has_door: bool,
    pub paid_at: Option<Timestamp>,
    pub entered_at: Option<Timestamp>,
    /// When the power went off, for a visit that took place.
    pub ended_at: Option<Timestamp>,
    cleaned_at: Option<Timestamp>,
    /// Asked for and not paid yet. It outlives its hold, in case the money comes late.
    extension: Option<Extension>,
    extensions_asked: u32,
    /// The free time after the paid end, which the paid minutes have earned.
    #[serde(default)]
    pub grace_seconds: u32,
    /// Whether an extension has come after a grace, which is free only once.
    has_had_grace: bool,
    /// How long that grace was. It counts against the next.
    #[serde(default)]
    earlier_grace_seconds: u32,
    pub keeps_playing: bool,
    /// How long the power stays on past the grace. Fixed shortly before the grace ends.
    overtime_until: Option<Timestamp>,
    /// Until when someone stayed in the room after the end, or can at most be billed for doing so.
    overstay_until: Option<Timestamp>,
    /// Since when the time is not billed, because the room has failed.
    pub paused_since: Option<Timestamp>,
    /// An outage during it has been counted against the customer.
    went_dark: bool,
    #[serde(default, skip_serializing_if = "Failures::is_empty")]
    failures: Failures,
    /// Whether the controller has been asked for heartbeats.
    is_watched: bool,
    /// Whether the customer has been told of the current paid end, and of the checkout after it.
    warned_of_end: bool,
    warned_of_checkout: bool,
    pub guests: Vec<Id>,
    /// The game that is played on it.
    pub game_id: Option<Id>,
    /// Rises when the host takes access back, which ends every link shared before.
    pub sharing_round: u32,
    complaint_upheld: bool,
    /// It came from a sheet of bookings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_imported: bool,
}

/// Everything outside the visit that a change reads and writes.
#[derive(Clone, Debug)]
pub struct VisitContext {
    pub place: Place,
    /// A resource that the visit is moving to or has left.
    pub elsewhere: Option<Place>,
    /// Another resource, at which it holds time for rescheduling.
    pub destination: Option<Place>,
    pub customer_account: CustomerAccount,
    /// Those that it names, and any that it is about to use.
    pub cards: Vec<Card>,
    pub outbox: Outbox,
    /// For the resource's speaker and terminal.
    pub announcements: Vec<Occasion>,
}

impl VisitContext {
    pub fn new(place: Place, customer_account: CustomerAccount, now: Timestamp) -> Self {
        Self {
            place,
            elsewhere: None,
            destination: None,
            customer_account,
            cards: Vec::new(),
            outbox: Outbox::new(now),
            announcements: Vec::new(),
        }
    }

    /// Adds the place and days to which the visit is being rescheduled.
    pub fn add_destination(&mut self, place: Place) {
        if place.state.resource_id == self.place.state.resource_id {
            self.place.calendar.add_days(place.calendar);
        } else {
            self.destination = Some(place);
        }
    }

    pub fn now(&self) -> Timestamp {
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

    /// The period of the calendars that the context must contain.
    pub fn horizon(&self) -> Interval {
        sale::horizon(self.requested.start)
    }

    /// Applies `act` to the visit as it stands now, however late its timer is. After a refusal, neither the
    /// visit nor its context may be stored.
    pub fn change<T>(
        &mut self,
        context: &mut VisitContext,
        act: impl FnOnce(&mut Self, &mut VisitContext) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.catch_up(context)?;
        let outcome = act(self, context)?;
        self.follow_devices(context);
        self.catch_up(context)?;
        self.update_holds(context)?;
        Ok(outcome)
    }

    pub fn grace_end(&self) -> Timestamp {
        self.stay.end + seconds(self.grace_seconds)
    }

    /// When the power goes off unless something changes.
    pub fn power_until(&self) -> Timestamp {
        self.ended_at.or(self.overtime_until).unwrap_or(self.grace_end())
    }

    /// A case of which this visit has at most one under `name`.
    pub fn case(&self, name: &str, case_kind: CaseKind, now: Timestamp) -> Case {
        let case = self.order.case(Id::new(format!("{name}-{}", self.id())), case_kind, now);
        Case { resource_id: Some(self.resource_id.clone()), ..case }
    }

    pub fn place_name(&self) -> String {
        self.resource_name.to_string()
    }
}
