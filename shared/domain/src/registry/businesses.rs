//! Which of the businesses a deployment runs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::require;
use crate::{Reason, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Business {
    Visits,
    Classes,
    Services,
    Mall,
    Partners,
}

/// One that is switched off sells nothing new. What it has sold runs to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Businesses {
    /// Rooms and tables.
    pub visits: bool,
    pub classes: bool,
    /// Home services and parcels.
    pub services: bool,
    pub mall: bool,
    /// Playing partners and their games.
    pub partners: bool,
}

impl Default for Businesses {
    fn default() -> Self {
        Self { visits: true, classes: true, services: true, mall: true, partners: true }
    }
}

impl Businesses {
    pub fn require(self, business: Business) -> Result<(), Refusal> {
        let is_on = match business {
            Business::Visits => self.visits,
            Business::Classes => self.classes,
            Business::Services => self.services,
            Business::Mall => self.mall,
            Business::Partners => self.partners,
        };
        require(is_on, Reason::SwitchedOff)
    }
}
