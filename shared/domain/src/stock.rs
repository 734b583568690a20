//! Things that are counted: seats, goods, coupons, credits.

use serde::{Deserialize, Serialize};

use crate::{Id, Reason, Refusal};

/// The store writes a change of `available` as a difference, on no condition but that enough is left, so
/// that buyers do not fail each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stock {
    pub kind: StockKind,
    pub subject_id: Id,
    pub available: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StockKind {
    Seats,
}

impl Stock {
    pub fn new(kind: StockKind, subject_id: &Id, available: u32) -> Self {
        Self { kind, subject_id: subject_id.clone(), available }
    }

    pub fn take(&mut self, count: u32, otherwise: Reason) -> Result<(), Refusal> {
        self.available = self.available.checked_sub(count).ok_or(otherwise)?;
        Ok(())
    }

    pub fn give(&mut self, count: u32) {
        self.available += count;
    }
}
