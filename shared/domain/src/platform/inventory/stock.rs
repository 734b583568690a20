//! Things that are counted: seats, goods and coupons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Id, Reason, Refusal, Timestamp};

/// The store writes a change of `available` as a difference, on no condition but that enough is left, so
/// that buyers do not fail each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Stock {
    pub subject: Counted,
    pub available: u32,
    /// It can no longer be sold from, so the nightly recount leaves it alone.
    pub is_closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "of", rename_all = "snake_case")]
pub enum Counted {
    Seats { class_id: Id },
    Goods { shop_id: Id, variant_id: Id },
    Coupons { coupon_id: Id },
}

impl Counted {
    pub fn seats(class_id: &Id) -> Self {
        Self::Seats { class_id: class_id.clone() }
    }

    pub fn goods(shop_id: &Id, variant_id: &Id) -> Self {
        Self::Goods { shop_id: shop_id.clone(), variant_id: variant_id.clone() }
    }

    pub fn coupons(coupon_id: &Id) -> Self {
        Self::Coupons { coupon_id: coupon_id.clone() }
    }

    /// It is part of stored keys.
    pub fn label(&self) -> String {
        match self {
            Self::Seats { class_id } => format!("seats#{class_id}"),
            Self::Goods { shop_id, variant_id } => format!("goods#{shop_id}#{variant_id}"),
            Self::Coupons { coupon_id } => format!("coupons#{coupon_id}"),
        }
    }
}

impl Stock {
    pub const MAX: u32 = 1_000_000;

    pub fn new(subject: Counted, available: u32) -> Self {
        Self { subject, available, is_closed: false }
    }

    pub fn take(&mut self, count: u32, otherwise: Reason) -> Result<(), Refusal> {
        self.available = self.available.checked_sub(count).ok_or(otherwise)?;
        Ok(())
    }

    pub fn give(&mut self, count: u32) {
        self.available += count;
    }
}

/// One change of a stock. For goods and coupons, those that are not repairs add up to what is available.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StockMove {
    pub subject: Counted,
    pub move_id: Id,
    pub change: i64,
    pub cause: MoveCause,
    pub order_id: Option<Id>,
    pub at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoveCause {
    Supplied,
    Taken,
    Returned,
    /// The nightly recount found the count wrong.
    Repaired,
}
