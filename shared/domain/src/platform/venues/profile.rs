//! What a venue shows and tells its customers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::{at_most, distinct};
use crate::text::{Name, Note};
use crate::{Id, Refusal, Text};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct VenueProfile {
    /// Up to 9 uploaded images. Lists show the first.
    pub photos: Vec<Id>,
    /// How to find the door.
    pub directions: Option<Note>,
    pub house_rules: Option<Text<1000, true>>,
    /// Shown only to a party whose door would open.
    pub wifi: Option<Wifi>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wifi {
    pub network: Name,
    /// Null for an open network.
    pub password: Option<Text<63>>,
}

impl VenueProfile {
    pub fn validate(&self) -> Result<(), Refusal> {
        at_most("profile.photos", &self.photos, 9)?;
        distinct("profile.photos", &self.photos)
    }
}
