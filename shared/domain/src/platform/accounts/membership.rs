//! Who a merchant's members are: those who have had a balance or a pass of its, or were in its sheet.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{Name, Phone};
use crate::{Fen, Id, Timestamp};

/// It holds what the merchant knows of the member, so it is among the user's own items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub user_id: Id,
    pub merchant_id: Id,
    /// As staff gave it, or as the member's account had it when they joined by paying.
    pub name: Option<Name>,
    pub phone: Option<Phone>,
    pub joined_at: Timestamp,
    /// By venue: what its latest sheet gave. A chain's venues may each have had a system of their own.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub openings: BTreeMap<Id, Opening>,
}

/// What a member had in the system that the merchant has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Opening {
    pub paid_fen: Fen,
    pub bonus_fen: Fen,
    pub points: i64,
}

impl Opening {
    pub fn reversed(self) -> Self {
        Self { paid_fen: -self.paid_fen, bonus_fen: -self.bonus_fen, points: -self.points }
    }
}

impl Membership {
    pub fn new(user_id: &Id, merchant_id: &Id, now: Timestamp) -> Self {
        Self {
            user_id: user_id.clone(),
            merchant_id: merchant_id.clone(),
            name: None,
            phone: None,
            joined_at: now,
            openings: BTreeMap::new(),
        }
    }

    /// Records what a venue's sheet gives, and returns what that adds. An empty cell leaves its amount as it was.
    ///
    /// The amounts that another venue's sheet gave are taken for the same file again, unless the row `is_further`.
    pub fn open_with(
        &mut self,
        venue_id: &Id,
        [paid_fen, bonus_fen, points]: [Option<i64>; 3],
        is_further: bool,
    ) -> Opening {
        let before = self.openings.get(venue_id).copied();
        let was = before.unwrap_or_default();
        let now = Opening {
            paid_fen: paid_fen.unwrap_or(was.paid_fen),
            bonus_fen: bonus_fen.unwrap_or(was.bonus_fen),
            points: points.unwrap_or(was.points),
        };
        if now == was || before.is_none() && !is_further && self.openings.values().any(|other| *other == now)
        {
            return Opening::default();
        }
        self.openings.insert(venue_id.clone(), now);
        Opening {
            paid_fen: now.paid_fen - was.paid_fen,
            bonus_fen: now.bonus_fen - was.bonus_fen,
            points: now.points - was.points,
        }
    }
}

/// Marks that the members of release 0.1.0, who had only passes, have been given memberships.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MembershipBackfill {
    pub finished_at: Timestamp,
}
