//! One variant in an order, with its part of the discount as it was fixed at purchase.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::orders::fraction_of;
use crate::text::Name;
use crate::{Fen, Id};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Line {
    pub variant_id: Id,
    pub product_id: Id,
    pub name: Name,
    pub variant_name: Option<Name>,
    pub price_fen: Fen,
    pub quantity: u32,
    pub commission: Decimal,
    pub discount_fen: Fen,
    pub refunded_fen: Fen,
    /// How many have been refunded whole, and how many of those are back in stock.
    pub refunded: u32,
    pub restocked: u32,
    /// How many it has out of the shop's stock.
    pub taken: u32,
}

impl Line {
    pub fn list_fen(&self) -> Fen {
        self.price_fen * Fen::from(self.quantity)
    }

    pub fn paid_fen(&self) -> Fen {
        self.list_fen() - self.discount_fen
    }

    pub fn kept_fen(&self) -> Fen {
        self.paid_fen() - self.refunded_fen
    }

    /// What giving back `count` more refunds. Only the running total is rounded, so any sequence adds up.
    pub fn worth_of(&self, count: u32) -> Fen {
        let left = self.quantity - self.refunded;
        self.kept_fen() - fraction_of(self.kept_fen(), (left - count).into(), left.into())
    }

    /// The part of its discount that goes with what the customer has kept.
    pub fn kept_discount_fen(&self) -> Fen {
        match self.paid_fen() {
            0 => fraction_of(self.discount_fen, (self.quantity - self.refunded).into(), self.quantity.into()),
            paid_fen => fraction_of(self.discount_fen, self.kept_fen(), paid_fen),
        }
    }
}
