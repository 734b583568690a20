//! What a venue or the platform tells all its customers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Name;
use crate::{Id, Text, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Announcement {
    pub venue_id: Id,
    pub announcement_id: Id,
    pub title: Name,
    pub text: Text<2000, true>,
    pub posted_at: Timestamp,
    /// When it stops being shown.
    pub until: Option<Timestamp>,
}
