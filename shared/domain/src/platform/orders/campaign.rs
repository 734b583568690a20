//! Sending a coupon to a group of customers.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::within;
use crate::{Id, Refusal, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    /// All who have paid you.
    Customers,
    /// Customers who have not paid, used a card or come in for `days`.
    NotSeen,
    /// Customers who have, within `days`.
    Seen,
    /// Your members, including those whom you imported.
    Members,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Audience {
    pub group: Group,
    /// 30 if left out.
    pub days: Option<u32>,
    /// Only this venue's customers.
    pub venue_id: Option<Id>,
}

impl Audience {
    pub fn validate(&self) -> Result<(), Refusal> {
        self.days.map_or(Ok(()), |days| within("audience.days", days, 1..=3660))
    }

    /// What divides those who have been seen from those who have not.
    pub fn since(&self, now: Timestamp) -> Timestamp {
        now - TimeDelta::days(self.days.unwrap_or(30).into())
    }
}

/// The latest sending of one coupon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Campaign {
    pub coupon_id: Id,
    pub audience: Audience,
    pub started_at: Timestamp,
    /// By this and all earlier sendings.
    pub sent: u32,
    pub is_running: bool,
    /// The coupon ran out, ended or was stopped before everyone had one.
    pub was_cut_short: bool,
    #[schemars(skip)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
}
