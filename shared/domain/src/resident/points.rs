//! Points: earned by checking in and by invitations, and spent on coupons.

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Id, Instant, Reason, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Referral {
    pub inviter_id: Id,
    pub is_rewarded: bool,
}

/// It also remembers what has been rewarded, so its version guards against rewarding anything twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub user_id: Id,
    balance: u64,
    pub checked_in_on: Option<NaiveDate>,
    /// The days in a row up to that one.
    streak: u32,
    pub referral: Option<Referral>,
    pub invitations_rewarded: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PointsCause {
    CheckIn,
    Invited,
    WasInvited,
    Coupon,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PointMove {
    pub user_id: Id,
    pub move_id: Id,
    pub change: i64,
    pub cause: PointsCause,
    pub at: Instant,
}

impl Points {
    pub fn new(user_id: &Id) -> Self {
        Self {
            user_id: user_id.clone(),
            balance: 0,
            checked_in_on: None,
            streak: 0,
            referral: None,
            invitations_rewarded: 0,
        }
    }

    pub fn balance(&self) -> u64 {
        self.balance
    }

    pub fn take_in(&mut self, moved: &PointMove) -> Result<(), Refusal> {
        self.balance = self.balance.checked_add_signed(moved.change).ok_or(Reason::LowPoints)?;
        Ok(())
    }

    /// A later date counts too, since the platform's time zone can be moved back.
    pub fn has_checked_in(&self, today: NaiveDate) -> bool {
        self.checked_in_on >= Some(today)
    }

    pub fn streak(&self, today: NaiveDate) -> u32 {
        if self.checked_in_on >= today.pred_opt() { self.streak } else { 0 }
    }

    /// Says whether it is the day's first.
    pub fn check_in(&mut self, today: NaiveDate) -> bool {
        let is_first = !self.has_checked_in(today);
        if is_first {
            (self.streak, self.checked_in_on) = (self.streak(today) + 1, Some(today));
        }
        is_first
    }
}
