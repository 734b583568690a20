//! The cleaning that has been done, by which cleaners are paid.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Name;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct CleaningRecord {
    pub venue_id: Id,
    pub resource_id: Id,
    pub resource_name: Name,
    /// The visit that it came after.
    pub order_id: Id,
    /// Whoever claimed the task or, if nobody did, finished it.
    pub cleaner_id: Id,
    pub at: Timestamp,
    pub photo_id: Option<Id>,
}
