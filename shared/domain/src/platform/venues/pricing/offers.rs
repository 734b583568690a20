//! Prices that do not go by the hour alone: packages, and rates that follow how full the venue is.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::within;
use crate::text::Name;
use crate::time::{TimeOfDay, Weekday};
use crate::{Fen, Refusal};

/// A fixed price for a whole window. A reservation that covers the window gets it if that is cheaper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Package {
    pub name: Name,
    #[serde(default = "Weekday::every_day")]
    pub weekdays: Vec<Weekday>,
    pub from: TimeOfDay,
    pub to: TimeOfDay,
    pub price_fen: Fen,
    pub resource_type: Option<Name>,
}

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
