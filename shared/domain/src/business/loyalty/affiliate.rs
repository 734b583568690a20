//! Links to other companies' coupons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Name;
use crate::{Id, Text, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AffiliateLink {
    pub link_id: Id,
    pub title: Name,
    pub description: Option<Text<200, true>>,
    pub url: String,
    /// Lower comes first.
    pub rank: u32,
    pub until: Option<Timestamp>,
    /// One customer counts once a day.
    pub clicks: u64,
}

impl AffiliateLink {
    pub fn is_live(&self, now: Timestamp) -> bool {
        self.until.is_none_or(|until| now < until)
    }
}
