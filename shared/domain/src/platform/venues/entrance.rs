//! When a gym's street door opens around a class, and how its visitors are counted.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::refusal::within;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EntranceRules {
    pub before_class_minutes: u32,
    pub after_class_minutes: u32,
    /// Nobody scans on the way out, so someone counts as inside for this long. Coming back within it is no new entry.
    pub usual_stay_minutes: u32,
    /// How many people make it full. It turns nobody away.
    pub capacity: u32,
}

impl Default for EntranceRules {
    fn default() -> Self {
        Self { before_class_minutes: 30, after_class_minutes: 15, usual_stay_minutes: 90, capacity: 30 }
    }
}

impl EntranceRules {
    pub fn validate(&self) -> Result<(), Refusal> {
        within("entrance.before_class_minutes", self.before_class_minutes, 0..=240)?;
        within("entrance.after_class_minutes", self.after_class_minutes, 0..=240)?;
        within("entrance.usual_stay_minutes", self.usual_stay_minutes, 10..=480)?;
        within("entrance.capacity", self.capacity, 1..=1000)
    }
}
