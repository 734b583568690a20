//! Cards as a merchant sells them.

use chrono::{Months, TimeDelta};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::within;
use crate::text::Name;
use crate::time::{MINUTES_PER_DAY, Zone};
use crate::venues::use_limits::UseLimits;
use crate::{Fen, Id, Interval, MAX_PRICE_FEN, Refusal, Timestamp, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardKind {
    /// Prepaid minutes in rooms or at tables.
    Hours,
    /// A ticket for 24 hours.
    Day,
    Month,
    Quarter,
    Year,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CardProduct {
    pub product_id: Id,
    pub merchant_id: Id,
    pub name: Name,
    pub kind: CardKind,
    pub price_fen: Fen,
    /// What an hour card holds.
    pub minutes: Option<u32>,
    /// An hour card's life.
    pub valid_days: Option<u32>,
    /// The most that it pays for on one day. A period card that has this is for rooms, and one without opens the street door.
    pub daily_minutes: Option<u32>,
    /// How often a day it opens the street door. No limit if null.
    pub daily_entries: Option<u32>,
    /// For how many days in all its holder can freeze it.
    pub freeze_days: u32,
    pub limits: UseLimits,
    pub on_sale: bool,
}

impl CardProduct {
    pub const MAX_MINUTES: u32 = 600_000;
    pub const MAX_DAYS: u32 = 3660;

    pub fn validate(&self) -> Result<(), Refusal> {
        within("price_fen", self.price_fen, 1..=MAX_PRICE_FEN)?;
        within("freeze_days", self.freeze_days, 0..=365)?;
        self.daily_minutes.map_or(Ok(()), |most| within("daily_minutes", most, 1..=MINUTES_PER_DAY))?;
        self.daily_entries.map_or(Ok(()), |most| within("daily_entries", most, 1..=20))?;
        self.limits.validate()?;
        let refuse = |field, cause| Err(Refusal::invalid(field, cause));
        for (field, value, most) in
            [("minutes", self.minutes, Self::MAX_MINUTES), ("valid_days", self.valid_days, Self::MAX_DAYS)]
        {
            match (self.kind == CardKind::Hours, value) {
                (true, Some(value)) => within(field, value, 1..=most)?,
                (true, None) => return refuse(field, phrase!("an hour card needs it", "小时卡必须填写")),
                (false, Some(_)) => {
                    return refuse(field, phrase!("only an hour card has it", "只有小时卡需要填写"));
                }
                (false, None) => {}
            }
        }
        if !self.opens_door() && self.daily_entries.is_some() {
            return refuse(
                "daily_entries",
                phrase!("a card for rooms opens no street door", "抵扣时长的卡不用于进门"),
            );
        }
        // A chain can have a gym and a KTV, whose street door such a card must not open.
        if self.opens_door() && self.limits.venue_ids.is_empty() {
            return refuse(
                "limits.venue_ids",
                phrase!("name the venues whose door it opens", "请选择可以进门的门店"),
            );
        }
        Ok(())
    }

    pub fn is_sold_at(&self, venue_id: &Id) -> bool {
        self.on_sale && self.limits.allows_venue(Some(venue_id))
    }

    pub fn opens_door(&self) -> bool {
        self.kind != CardKind::Hours && self.daily_minutes.is_none()
    }

    /// All but a day ticket end at midnight. A month from the 8th runs through the 7th.
    pub fn life_from(&self, start: Timestamp, zone: Zone) -> Interval {
        let first = zone.date_of(start);
        let day_after = match self.kind {
            CardKind::Day => return Interval::lasting(start, TimeDelta::days(1)),
            CardKind::Hours => first + TimeDelta::days(self.valid_days.unwrap_or(1).into()),
            CardKind::Month => first + Months::new(1),
            CardKind::Quarter => first + Months::new(3),
            CardKind::Year => first + Months::new(12),
        };
        Interval::new(start, zone.day(day_after).start)
    }
}
