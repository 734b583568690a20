//! Hour cards, period cards and credits for a package.
//!
//! A card is its own order, so two bookings that want its last hour write the same item. Its price is owed to the
//! customer until its minutes are used or its days have begun.

mod books;
mod freezing;
mod import;
mod product;
mod state;
mod using;
mod voucher;

use std::collections::BTreeMap;

use chrono::{NaiveDate, TimeDelta};
pub use import::CardRow;
pub use product::{CardKind, CardProduct};
use serde::{Deserialize, Serialize};
pub use state::{CardMove, CardState};

use crate::effects::outbox::Outbox;
use crate::orders::Order;
use crate::state_machine::StateMachine;
use crate::time::{Zone, seconds};
use crate::venues::Venue;
use crate::venues::pricing::Package;
use crate::{Fen, Id, Interval, Refusal, Timestamp};

type MinutesByDay = BTreeMap<NaiveDate, u32>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub order: Order,
    state: StateMachine<CardState>,
    /// As it was sold.
    pub product: CardProduct,
    /// Set for a credit, which pays for this package once.
    pub package: Option<Package>,
    /// The card whose minutes it gives back.
    pub replaces: Option<Id>,
    pub time_zone: Zone,
    hold_until: Timestamp,
    /// A freeze moves all of it later.
    pub life: Interval,
    /// It thaws by itself at the end.
    pub frozen: Option<Interval>,
    /// How much of `freeze_days` its holder has used.
    frozen_days: u32,
    /// What open visits have taken, by visit.
    holds: BTreeMap<Id, MinutesByDay>,
    used_minutes: u32,
    /// Of the days that can still be booked.
    used_by_day: MinutesByDay,
    /// Those of the latest day on which it opened a door.
    entries: Vec<Timestamp>,
    /// The minutes or, for a period card, the days that were refunded.
    given_up: u32,
    earned_fen: Fen,
    /// When its books next need bringing up to date.
    wakes_at: Option<Timestamp>,
    /// Until then, its voucher is given back at the platform if the booking that it paid for is cancelled.
    undo_until: Option<Timestamp>,
    /// A booking has held it and given it back.
    came_back: bool,
}

impl Card {
    pub const MOST_AT_ONE_MERCHANT: usize = 20;

    /// It is unpaid. A renewal names the end of the card that it `follows`.
    pub fn open(
        order_id: Id,
        customer_id: &Id,
        product: CardProduct,
        venue: &Venue,
        follows: Option<Timestamp>,
        now: Timestamp,
    ) -> Self {
        Self {
            order: Order::new(order_id, customer_id.clone(), venue.scope(), now),
            state: StateMachine::default(),
            life: product.life_from(follows.map_or(now, |end| end.max(now)), venue.time_zone),
            product,
            package: None,
            replaces: None,
            time_zone: venue.time_zone,
            hold_until: now + seconds(venue.class_rules.hold_seconds),
            frozen: None,
            frozen_days: 0,
            holds: BTreeMap::new(),
            used_minutes: 0,
            used_by_day: BTreeMap::new(),
            entries: Vec::new(),
            given_up: 0,
            earned_fen: 0,
            wakes_at: None,
            undo_until: None,
            came_back: false,
        }
    }

    /// A card for nothing with the same terms, for minutes that come back after they were counted as used.
    pub fn replacement(&self, order_id: Id, minutes: u32, venue: &Venue, now: Timestamp) -> Self {
        let product = CardProduct {
            kind: CardKind::Hours,
            price_fen: 0,
            minutes: Some(minutes),
            valid_days: Some(((self.life.end - now).num_days() + 1).max(30) as u32),
            ..self.product.clone()
        };
        let mut card = Self::open(order_id, &self.order.customer_id, product, venue, None, now);
        card.order.made_by_staff();
        Self { package: self.package.clone(), replaces: Some(self.id().clone()), ..card }
    }

    pub fn id(&self) -> &Id {
        &self.order.order_id
    }

    pub fn state(&self) -> CardState {
        self.state.get()
    }

    pub fn is_live(&self) -> bool {
        matches!(self.state(), CardState::Active | CardState::Returning)
    }

    pub fn is_period_card(&self) -> bool {
        self.product.kind != CardKind::Hours
    }

    /// Whether a new one of this product begins when this one ends.
    pub fn is_renewed_by(&self, product: &CardProduct) -> bool {
        self.is_live() && self.is_period_card() && self.product.product_id == product.product_id
    }

    pub fn is_untouched(&self) -> bool {
        self.holds.is_empty() && self.used_minutes == 0 && self.entries.is_empty() && self.given_up == 0
    }

    pub fn last_day(&self) -> NaiveDate {
        self.time_zone.date_of(self.life.end - TimeDelta::seconds(1))
    }

    /// Applies `act` to the card as it stands now, however late its timer is.
    pub fn change<T>(
        &mut self,
        outbox: &mut Outbox,
        act: impl FnOnce(&mut Self, &mut Outbox) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.keep_books(outbox)?;
        let outcome = act(self, outbox)?;
        self.keep_books(outbox)?;
        Ok(outcome)
    }
}
