//! Passes: credits that were bought or given.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Class, PassTerms};
use crate::refusal::{at_most, within};
use crate::text::Name;
use crate::{Fen, Id, MAX_PRICE_FEN, Refusal, Timestamp};

/// A pass as a merchant sells it, good at all their venues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PassProduct {
    pub product_id: Id,
    pub merchant_id: Id,
    pub name: Name,
    pub credits: u32,
    pub valid_days: u32,
    /// The kinds of class that it is for. With none, it is for all.
    pub kinds: Vec<Name>,
    pub price_fen: Fen,
    pub on_sale: bool,
}

impl PassProduct {
    pub fn validate(&self) -> Result<(), Refusal> {
        within("credits", self.credits, 1..=Pass::MAX_CREDITS)?;
        within("valid_days", self.valid_days, 1..=Pass::MAX_DAYS)?;
        within("price_fen", self.price_fen, 1..=MAX_PRICE_FEN)?;
        at_most("kinds", &self.kinds, 10)
    }
}

/// Each of its credits is left, out in a booking, used, given up or lapsed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Pass {
    /// For a pass that was sold, also its order's id.
    pub pass_id: Id,
    pub merchant_id: Id,
    pub name: Name,
    pub kinds: Vec<Name>,
    pub was_sold: bool,
    pub credits: u32,
    pub left: u32,
    /// Attended, missed, or forfeited by cancelling late.
    pub used: u32,
    /// Refunded, or taken back by staff.
    pub given_up: u32,
    /// Those that had run out when a returned credit gave the pass a new life.
    #[serde(default)]
    pub lapsed: u32,
    /// It pays for classes that start before then.
    pub expires_at: Timestamp,
    pub frozen_since: Option<Timestamp>,
    /// For a pass that came from a sheet, what its row gave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported: Option<PassTerms>,
}

impl Pass {
    pub const MAX_CREDITS: u32 = 10_000;
    pub const MAX_DAYS: u32 = 3660;

    pub fn new(pass_id: Id, merchant_id: &Id, name: Name, credits: u32, days: u32, now: Timestamp) -> Self {
        Self {
            pass_id,
            merchant_id: merchant_id.clone(),
            name,
            kinds: Vec::new(),
            was_sold: false,
            credits,
            left: credits,
            used: 0,
            given_up: 0,
            lapsed: 0,
            expires_at: now + TimeDelta::days(days.into()),
            frozen_since: None,
            imported: None,
        }
    }

    /// A read that sees half of a transaction can return a credit twice. Its commit then fails, so this must not.
    pub fn booked(&self) -> u32 {
        self.credits.saturating_sub(self.left + self.used + self.given_up + self.lapsed)
    }

    /// A frozen pass does not run out.
    pub fn has_expired(&self, now: Timestamp) -> bool {
        self.expires_at <= self.frozen_since.unwrap_or(now)
    }

    pub fn usable(&self, now: Timestamp) -> u32 {
        if self.frozen_since.is_none() && !self.has_expired(now) { self.left } else { 0 }
    }

    pub fn is_spent(&self, now: Timestamp) -> bool {
        self.booked() == 0 && (self.left == 0 || self.has_expired(now))
    }

    pub fn pays_for(&self, class: &Class) -> bool {
        let is_of_kind =
            self.kinds.is_empty() || class.course.kind.as_ref().is_some_and(|kind| self.kinds.contains(kind));
        self.merchant_id == class.merchant_id && is_of_kind && self.usable(class.start) > 0
    }

    /// The time for which it is frozen is added to its life.
    pub fn set_frozen(&mut self, frozen: bool, now: Timestamp) {
        if frozen {
            self.frozen_since.get_or_insert(now);
        } else if let Some(since) = self.frozen_since.take() {
            self.expires_at += now - since;
        }
    }

    /// Makes it good for at least `life`. Credits that have run out already stay so.
    pub fn keep_good_for(&mut self, life: TimeDelta, now: Timestamp) {
        if self.has_expired(now) {
            self.lapsed += std::mem::take(&mut self.left);
        }
        self.expires_at = self.expires_at.max(self.frozen_since.unwrap_or(now) + life);
    }

    /// Takes away the credits that are left, and returns how many they were.
    pub fn give_up(&mut self) -> u32 {
        self.given_up += self.left;
        std::mem::take(&mut self.left)
    }
}
