//! Points: earned by checking in and by invitations, and spent on coupons.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Referral, RewardRules};
use crate::orders::coupon::CustomerCoupon;
use crate::refusal::require;
use crate::{Id, Reason, Refusal, Timestamp};

/// It also remembers what has been rewarded, so its version guards against rewarding anything twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub user_id: Id,
    balance: u64,
    /// The part of the balance that each merchant has imported. It buys only that merchant's coupons, since the
    /// platform pays for its own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    at_merchants: BTreeMap<Id, u64>,
    pub checked_in_on: Option<NaiveDate>,
    /// The days in a row up to that one.
    streak: u32,
    pub referral: Option<Referral>,
    pub invitations_rewarded: u32,
    /// How many of each coupon this person has claimed, in earlier accounts too.
    #[serde(default)]
    pub coupons: BTreeMap<Id, u32>,
    /// They have had another account, so they cannot be invited.
    #[serde(default)]
    pub is_returning: bool,
    /// Those that are counted here already.
    #[serde(default)]
    pub past_ids: BTreeSet<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PointsCause {
    CheckIn,
    Invited,
    WasInvited,
    Coupon,
    /// The balance of an account that was merged into this one.
    Merged,
    /// From a merchant's sheet of members.
    Imported,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PointMove {
    pub user_id: Id,
    pub move_id: Id,
    pub change: i64,
    pub cause: PointsCause,
    pub at: Timestamp,
}

impl Points {
    pub fn new(user_id: &Id) -> Self {
        Self {
            user_id: user_id.clone(),
            balance: 0,
            at_merchants: BTreeMap::new(),
            checked_in_on: None,
            streak: 0,
            referral: None,
            invitations_rewarded: 0,
            coupons: BTreeMap::new(),
            is_returning: false,
            past_ids: BTreeSet::new(),
        }
    }

    pub fn balance(&self) -> u64 {
        self.balance
    }

    pub fn at_merchants(&self) -> &BTreeMap<Id, u64> {
        &self.at_merchants
    }

    pub fn at(&self, merchant_id: &Id) -> u64 {
        self.at_merchants.get(merchant_id).copied().unwrap_or(0)
    }

    /// Changes how much of the balance is a merchant's, by as much as it can. Call it before the move is applied.
    pub fn restrict(&mut self, merchant_id: &Id, change: i64) {
        self.at_merchants.insert(merchant_id.clone(), self.at(merchant_id).saturating_add_signed(change));
        self.at_merchants.retain(|_, points| *points > 0);
    }

    fn unrestricted(&self) -> i64 {
        self.balance.cast_signed() - self.at_merchants.values().sum::<u64>().cast_signed()
    }

    pub fn apply(&mut self, moved: &PointMove) -> Result<(), Refusal> {
        self.balance = self.balance.checked_add_signed(moved.change).ok_or(Reason::LowPoints)?;
        require(self.unrestricted() >= 0, Reason::LowPoints)
    }

    /// The claims that count toward a coupon's limit for each customer. Release 0.1.0 recorded them only in the
    /// customer's coupons.
    pub fn claims_of(&self, coupon_id: &Id, customer_coupon: Option<&CustomerCoupon>) -> u32 {
        self.coupons
            .get(coupon_id)
            .copied()
            .unwrap_or(0)
            .max(customer_coupon.map_or(0, |customer_coupon| customer_coupon.claimed))
    }

    /// Merges in the same person's other account, and returns the change to the balance. A person can be
    /// invited only once, and not by themselves, so any other invitation reward is taken back. `have_spent` is
    /// for this account and then the other: someone who had spent in one was not new when invited in the other.
    pub fn absorb(&mut self, other: Self, have_spent: [bool; 2], rules: &RewardRules) -> i64 {
        let most_undue = self.unrestricted() + other.unrestricted();
        for (merchant_id, points) in &other.at_merchants {
            self.restrict(merchant_id, points.cast_signed());
        }
        self.add_use(&other.coupons, other.checked_in_on, other.invitations_rewarded);
        self.past_ids.extend(other.past_ids);
        self.is_returning |= other.is_returning;

        let own_ids = [self.user_id.clone(), other.user_id];
        let mut undue = 0;
        let mut kept = None;
        let mut referrals = [(self.referral.take(), have_spent[1]), (other.referral, have_spent[0])];
        referrals.sort_by_key(|(referral, _)| referral.as_ref().map(|referral| !referral.is_rewarded));
        for (referral, was_customer) in referrals {
            let Some(referral) = referral else { continue };
            let is_own = own_ids.contains(&referral.inviter_id);
            let is_new = !was_customer && !self.is_returning;
            if kept.is_none() && !is_own && (referral.is_rewarded || is_new) {
                kept = Some(referral);
                continue;
            }
            self.is_returning = true;
            if referral.is_rewarded {
                undue += rules.invitee_points + if is_own { rules.inviter_points } else { 0 };
            }
        }
        self.referral = kept;
        other.balance.cast_signed() - i64::from(undue).min(most_undue)
    }

    pub(crate) fn add_use(
        &mut self,
        coupons: &BTreeMap<Id, u32>,
        checked_in_on: Option<NaiveDate>,
        invitations: u32,
    ) {
        for (coupon_id, claims) in coupons {
            *self.coupons.entry(coupon_id.clone()).or_default() += claims;
        }
        self.checked_in_on = self.checked_in_on.max(checked_in_on);
        self.invitations_rewarded += invitations;
    }

    /// A later date counts too, since the platform's time zone can be moved back.
    pub fn has_checked_in(&self, today: NaiveDate) -> bool {
        self.checked_in_on >= Some(today)
    }

    pub fn streak(&self, today: NaiveDate) -> u32 {
        if self.checked_in_on >= today.pred_opt() { self.streak } else { 0 }
    }

    /// Returns whether it is the day's first.
    pub fn check_in(&mut self, today: NaiveDate) -> bool {
        let is_first = !self.has_checked_in(today);
        if is_first {
            (self.streak, self.checked_in_on) = (self.streak(today) + 1, Some(today));
        }
        is_first
    }
}
