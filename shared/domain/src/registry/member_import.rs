//! An import of members: how far it has come, and what it gave each member, so that it can be undone.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::accounts::membership::Membership;
use crate::accounts::opening::Opening;
use crate::accounts::role::Scope;
use crate::classes::{Member, Pass};
use crate::language::Language;
use crate::money::wallet::Wallet;
use crate::{Fen, Id, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ImportState {
    Running,
    Done,
    /// Looking for anything that has been used. If there is, it is `done` again.
    CheckingUndo,
    Undoing,
    Undone,
}

/// To compare with the old system's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ImportTotals {
    pub members: i64,
    pub paid_fen: Fen,
    pub bonus_fen: Fen,
    pub credits: i64,
    pub points: i64,
    #[serde(default)]
    pub cards: i64,
    #[serde(default)]
    pub card_minutes: i64,
}

impl ImportTotals {
    /// With a `sign` of -1, takes them off.
    pub fn add(&mut self, other: Self, sign: i64) {
        self.members += sign * other.members;
        self.paid_fen += sign * other.paid_fen;
        self.bonus_fen += sign * other.bonus_fen;
        self.credits += sign * other.credits;
        self.points += sign * other.points;
        self.cards += sign * other.cards;
        self.card_minutes += sign * other.card_minutes;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ImportProgress {
    pub import_id: Id,
    pub staff_id: Id,
    pub started_at: Timestamp,
    pub state: ImportState,
    pub row_count: usize,
    /// Imported or skipped.
    pub rows_done: usize,
    pub skipped_count: usize,
    /// Of the rows that are not skipped, whether or not they had been imported before.
    pub totals: ImportTotals,
    /// After an undo that was refused: the line of a member who has used something.
    pub used_line: Option<u64>,
    /// The members who used something while it was being undone, and so have kept all that it gave them.
    pub kept_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberImport {
    pub progress: ImportProgress,
    pub merchant_id: Id,
    pub venue_id: Id,
    /// For the reasons of skipped rows.
    pub language: Language,
    pub as_new_passes: bool,
    /// How many bytes of its list of members are done.
    pub offset: u64,
    /// The offsets of the steps that have skipped rows.
    pub skipped_at: Vec<u64>,
    pub undo_cursor: Option<String>,
}

impl MemberImport {
    pub fn scope(&self) -> Scope {
        Scope::venue(&self.merchant_id, &self.venue_id)
    }
}

/// What one import has changed for one member. It can hold their name, so it is among their own items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedMember {
    pub user_id: Id,
    pub import_id: Id,
    pub line: u64,
    pub at: Timestamp,
    /// `None` if it made them a member.
    pub membership_before: Option<Membership>,
    /// Of its [`ImportedPhone`](crate::accounts::opening::ImportedPhone).
    pub digest: String,
    /// Whether it was the first import of that phone.
    pub is_first: bool,
    /// The venue's opening as it left it.
    pub opening: Option<Opening>,
    pub added: Opening,
    pub passes: Vec<PassChange>,
    #[serde(default)]
    pub cards: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassChange {
    pub before: Option<Pass>,
    pub after: Pass,
}

impl PassChange {
    pub fn between(before: &Member, after: &Member) -> Vec<Self> {
        let changed = after.passes.iter().filter(|pass| before.pass(&pass.pass_id) != Some(pass));
        changed
            .map(|pass| Self { before: before.pass(&pass.pass_id).cloned(), after: pass.clone() })
            .collect()
    }
}

impl ImportedMember {
    /// Whether anything that it gave has been spent, booked with, taken back, or corrected by a later import.
    pub fn is_used(&self, opening: Option<Opening>, wallet: &Wallet, points: u64, member: &Member) -> bool {
        let Opening { paid_fen, bonus_fen, .. } = self.added;
        let has_paid_since = (paid_fen > 0 || bonus_fen > 0) && wallet.used_at >= Some(self.at);
        let is_short = wallet.paid_fen < paid_fen
            || wallet.bonus_fen < bonus_fen
            || points.cast_signed() < self.added.points;
        let counts = |pass: &Pass| (pass.credits, pass.left, pass.used, pass.imported);
        let is_changed = |change: &PassChange| {
            member.pass(&change.after.pass_id).map(counts) != Some(counts(&change.after))
        };
        has_paid_since || is_short || opening != self.opening || self.passes.iter().any(is_changed)
    }

    pub fn restore_passes(&self, member: &mut Member) {
        for PassChange { before, after } in &self.passes {
            member.passes.retain(|pass| pass.pass_id != after.pass_id);
            member.passes.extend(before.clone());
        }
    }
}
