//! What members had in the system that their merchant has left.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Name;
use crate::{Fen, Id};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Opening {
    pub paid_fen: Fen,
    pub bonus_fen: Fen,
    pub points: i64,
}

impl Opening {
    pub fn less(self, other: Self) -> Self {
        Self {
            paid_fen: self.paid_fen - other.paid_fen,
            bonus_fen: self.bonus_fen - other.bonus_fen,
            points: self.points - other.points,
        }
    }
}

/// What a row of a sheet gives. Each is null for an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Amounts {
    pub paid_fen: Option<Fen>,
    pub bonus_fen: Option<Fen>,
    pub points: Option<i64>,
}

impl Amounts {
    /// For the rows of one member, of which at most one gives more than nothing of each.
    pub fn with(self, other: Self) -> Self {
        Self {
            paid_fen: self.paid_fen.max(other.paid_fen),
            bonus_fen: self.bonus_fen.max(other.bonus_fen),
            points: self.points.max(other.points),
        }
    }

    pub fn or(self, known: Opening) -> Opening {
        Opening {
            paid_fen: self.paid_fen.unwrap_or(known.paid_fen),
            bonus_fen: self.bonus_fen.unwrap_or(known.bonus_fen),
            points: self.points.unwrap_or(known.points),
        }
    }
}

/// What a merchant's sheets have given for one phone number. It is apart from the account, so that the same row adds
/// nothing again after the member has merged accounts, changed their number or left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedPhone {
    /// A keyed digest of the merchant and the number.
    pub digest: String,
    /// Who got it.
    pub user_id: Id,
    /// By venue, since a chain's venues may each have had a system of their own.
    pub openings: BTreeMap<Id, Opening>,
    /// By card: its name, and a digest of the row that gave it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cards: BTreeMap<Id, (Name, String)>,
}

impl ImportedPhone {
    /// Records what a venue's sheet gives, and returns what that adds. An empty cell leaves its amount as it was.
    ///
    /// The amounts that another venue's sheet gave are taken for the same file again, unless the row `is_further`.
    pub fn open_with(&mut self, venue_id: &Id, amounts: Amounts, is_further: bool) -> Opening {
        let before = self.openings.get(venue_id).copied();
        let was = before.unwrap_or_default();
        let now = amounts.or(was);
        if now == was || before.is_none() && !is_further && self.openings.values().any(|other| *other == now)
        {
            return Opening::default();
        }
        self.openings.insert(venue_id.clone(), now);
        now.less(was)
    }
}
