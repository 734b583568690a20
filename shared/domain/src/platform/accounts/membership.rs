//! Who a merchant's members are: those who have had a balance or a pass of its, or were in its sheet.

use serde::{Deserialize, Serialize};

use crate::text::{Name, Phone};
use crate::{Id, Timestamp};

/// It holds what the merchant knows of the member, so it is among the user's own items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub user_id: Id,
    pub merchant_id: Id,
    /// As staff gave it, or as the member's account had it when they joined by paying.
    pub name: Option<Name>,
    pub phone: Option<Phone>,
    pub joined_at: Timestamp,
}

impl Membership {
    pub fn new(user_id: &Id, merchant_id: &Id, now: Timestamp) -> Self {
        Self {
            user_id: user_id.clone(),
            merchant_id: merchant_id.clone(),
            name: None,
            phone: None,
            joined_at: now,
        }
    }
}

/// Marks that the members of release 0.1.0, who had only passes, have been given memberships.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MembershipBackfill {
    pub finished_at: Timestamp,
}
