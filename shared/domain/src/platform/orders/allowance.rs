//! What the platform has given one customer lately, in promotions that no coupon's stock bounds. Without a
//! ceiling, a merchant and a friend could pass the same money round and collect them for ever.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::OrderSummary;
use crate::{Fen, Timestamp};

const PERIOD: TimeDelta = TimeDelta::days(30);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowance {
    /// The period begins with the first order that uses any of it.
    since: Option<Timestamp>,
    pub tier_discount_fen: Fen,
    pub top_up_bonuses: i64,
}

impl Allowance {
    /// What has been used of the period that is running.
    pub fn at(self, now: Timestamp) -> Self {
        if self.since.is_some_and(|since| now < since + PERIOD) { self } else { Self::default() }
    }

    /// An order gives its part back when it ends with nothing used, once no late payment can revive it.
    pub fn used_by(order: &dyn OrderSummary) -> Self {
        let books = order.order();
        if books.is_void() && books.payments().iter().all(|payment| !payment.is_unresolved()) {
            return Self::default();
        }
        let tier_discount = books.discount().filter(|discount| discount.coupon_id.is_none());
        Self {
            since: None,
            tier_discount_fen: tier_discount.map_or(0, |discount| discount.amount_fen),
            top_up_bonuses: (order.top_up_bonus_fen() > 0).into(),
        }
    }

    /// Records that an order made at `ordered_at` used `before`, and now uses `after`.
    pub fn follow(&mut self, before: Self, after: Self, ordered_at: Timestamp, now: Timestamp) {
        let mut used = self.at(now);
        let tier_discount_fen = after.tier_discount_fen - before.tier_discount_fen;
        let top_up_bonuses = after.top_up_bonuses - before.top_up_bonuses;
        let is_given_back = tier_discount_fen < 0 || top_up_bonuses < 0;
        if is_given_back && used.since.is_none_or(|since| ordered_at < since) {
            return;
        }
        used.since.get_or_insert(ordered_at);
        used.tier_discount_fen = (used.tier_discount_fen + tier_discount_fen).max(0);
        used.top_up_bonuses = (used.top_up_bonuses + top_up_bonuses).max(0);
        *self = used;
    }

    /// Adds what the same person has used in another account.
    pub fn absorb(&mut self, other: Self, now: Timestamp) {
        let own = self.at(now);
        let other = other.at(now);
        *self = Self {
            since: own.since.max(other.since),
            tier_discount_fen: own.tier_discount_fen + other.tier_discount_fen,
            top_up_bonuses: own.top_up_bonuses + other.top_up_bonuses,
        };
    }
}
