//! What outlasts an account, so that signing up again repeats nothing that is once-only and lifts no ban.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::classes::Attendance;
use crate::loyalty::Points;
use crate::orders::allowance::Allowance;
use crate::{Id, Timestamp};

/// It names neither the person nor their account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RetainedLimits {
    /// The same for each identity of one account, so that a new account takes it in once.
    pub past_id: Id,
    /// How many were claimed of each coupon that had not ended.
    pub coupons: BTreeMap<Id, u32>,
    pub checked_in_on: Option<NaiveDate>,
    pub invitations_rewarded: u32,
    pub allowance: Allowance,
    pub dark_visits: u32,
    pub is_suspended_player: bool,
    pub is_suspended_worker: bool,
    #[serde(default)]
    pub banned_by: BTreeSet<Id>,
    /// The latest classes at each merchant where one was missed.
    pub attendance: BTreeMap<Id, Vec<Attendance>>,
}

impl RetainedLimits {
    /// Counts what the earlier account used against a new one. Returns false if that has been done already.
    pub fn apply_to(&self, points: &mut Points) -> bool {
        let is_first = points.past_ids.insert(self.past_id.clone());
        if is_first {
            points.add_use(&self.coupons, self.checked_in_on, self.invitations_rewarded);
            points.is_returning = true;
            points.referral.take_if(|referral| !referral.is_rewarded);
        }
        is_first
    }
}

/// Waits for the next account that proves a phone number or WeChat account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RetainedIdentity {
    /// A keyed digest of the identity.
    pub digest: String,
    pub past: RetainedLimits,
    pub expires_at: Timestamp,
}
