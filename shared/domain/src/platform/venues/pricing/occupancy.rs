//! Rates that follow how full the venue is.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::refusal::within;

/// Multiplies hourly rates: by `floor` in an empty venue, rising in a line to `ceiling` for the last free room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OccupancyPricing {
    pub floor: Decimal,
    pub ceiling: Decimal,
}

impl OccupancyPricing {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        within("prices.occupancy.floor", self.floor, Decimal::new(1, 1)..=Decimal::TEN)?;
        within("prices.occupancy.ceiling", self.ceiling, self.floor..=Decimal::TEN)
    }

    pub fn factor(&self, taken: usize, total: usize) -> Decimal {
        let others = total.saturating_sub(1);
        if others == 0 {
            return Decimal::ONE.clamp(self.floor, self.ceiling);
        }
        let fullness = Decimal::from(taken.min(others)) / Decimal::from(others);
        (self.floor + (self.ceiling - self.floor) * fullness).round_dp(2).clamp(self.floor, self.ceiling)
    }
}
