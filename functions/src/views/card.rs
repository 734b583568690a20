use nightdesk_domain::cards::{Card, CardProduct, CardState};
use nightdesk_domain::orders::Actor;
use nightdesk_domain::time::{Date, Zone};
use nightdesk_domain::venues::pricing::Package;

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Card")]
pub struct CardView {
    /// Also its order's id.
    pub card_id: Id,
    pub state: CardState,
    /// As it was sold. For a credit from a voucher, `product_id` is the deal's id.
    pub product: CardProduct,
    /// Set for a credit, which pays for this package once.
    pub package: Option<Package>,
    pub opens_door: bool,
    pub time_zone: Zone,
    pub first_day: Date,
    pub last_day: Date,
    pub ends_at: Timestamp,
    /// Null for a period card.
    pub minutes_left: Option<u32>,
    /// In bookings that are not over.
    pub held_minutes: u32,
    /// It thaws by itself at the end.
    pub frozen: Option<Interval>,
    pub freeze_days_left: u32,
    /// Whether its holder can freeze it now.
    pub can_freeze: bool,
    /// What staff would pay back by cancelling its order. Null if that cannot be done.
    pub refund_fen: Option<Fen>,
}

impl CardView {
    pub fn of(card: &Card, now: Timestamp) -> Self {
        Self {
            card_id: card.id().clone(),
            state: card.state(),
            product: card.product.clone(),
            package: card.package.clone(),
            opens_door: card.product.opens_door(),
            time_zone: card.time_zone,
            first_day: Date(card.time_zone.date_of(card.life.start)),
            last_day: Date(card.last_day()),
            ends_at: card.life.end,
            minutes_left: card.minutes_left(),
            held_minutes: card.held_minutes(),
            frozen: card.frozen,
            freeze_days_left: card.freeze_days_left(),
            can_freeze: card.frozen.is_none() && card.clone().freeze(Actor::Customer, now).is_ok(),
            refund_fen: card.refund_fen(now),
        }
    }
}
