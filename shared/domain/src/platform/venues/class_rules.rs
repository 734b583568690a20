//! A venue's rules for its classes. Each class has a copy.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::refusal::{at_most, within};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ClassRules {
    /// How far ahead a series has its classes, and training can be booked.
    pub weeks_ahead: u32,
    pub booking_closes_before_seconds: u32,
    /// Cancelling at least this long before the start gives the credits or the money back.
    pub free_cancel_before_seconds: u32,
    /// How long an unpaid seat or pass is kept.
    pub hold_seconds: u32,
    /// How long a freed seat is kept for the first in line.
    pub offer_seconds: u32,
    pub check_in_lead_seconds: u32,
    /// A credit that comes back because the venue changed or cancelled its class is good for at least this long.
    pub returned_credit_days: u32,
    pub no_shows: Vec<NoShowRule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NoShowRule {
    pub in_a_row: u32,
    /// Counted from the end of the last class that was missed.
    pub barred_days: u32,
    /// Whether only classes marked `popular` are barred.
    pub popular_only: bool,
}

impl Default for ClassRules {
    fn default() -> Self {
        Self {
            weeks_ahead: 4,
            booking_closes_before_seconds: 0,
            free_cancel_before_seconds: 7200,
            hold_seconds: 900,
            offer_seconds: 900,
            check_in_lead_seconds: 1800,
            returned_credit_days: 7,
            no_shows: vec![NoShowRule { in_a_row: 3, barred_days: 7, popular_only: true }],
        }
    }
}

impl ClassRules {
    pub fn validate(&self) -> Result<(), Refusal> {
        within("weeks_ahead", self.weeks_ahead, 1..=12)?;
        within("booking_closes_before_seconds", self.booking_closes_before_seconds, 0..=604_800)?;
        within("free_cancel_before_seconds", self.free_cancel_before_seconds, 0..=2_592_000)?;
        within("hold_seconds", self.hold_seconds, 1..=3600)?;
        within("offer_seconds", self.offer_seconds, 1..=86_400)?;
        within("check_in_lead_seconds", self.check_in_lead_seconds, 0..=7200)?;
        within("returned_credit_days", self.returned_credit_days, 0..=365)?;
        at_most("no_shows", &self.no_shows, 5)?;
        self.no_shows.iter().try_for_each(|rule| {
            within("in_a_row", rule.in_a_row, 1..=10)?;
            within("barred_days", rule.barred_days, 1..=365)
        })
    }
}
