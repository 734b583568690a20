//! A way in which the provider's bill and our ledger disagree.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::language::{Phrase, yuan};
use crate::{Fen, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Difference {
    /// In the bill, and not in our books.
    MissingHere {
        amount_fen: Fen,
    },
    MissingThere {
        amount_fen: Fen,
    },
    WrongAmount {
        ours_fen: Fen,
        theirs_fen: Fen,
    },
    /// The ledger, the payments and what the order should have collected do not agree among themselves.
    Books {
        expected_fen: Fen,
        found_fen: Fen,
    },
}

impl Difference {
    pub fn name(self) -> &'static str {
        match self {
            Self::MissingHere { .. } => "here",
            Self::MissingThere { .. } => "there",
            Self::WrongAmount { .. } => "amount",
            Self::Books { .. } => "books",
        }
    }

    pub fn summary(self, reference: &str) -> Phrase {
        match self {
            Self::MissingHere { amount_fen } => {
                let amount = yuan(amount_fen);
                phrase!(
                    "The bill has {reference} for {amount}, which our books did not.",
                    "账单中的 {reference}（{amount}）在本地账目中缺失。"
                )
            }
            Self::MissingThere { amount_fen } => {
                let amount = yuan(amount_fen);
                phrase!(
                    "Our books have {reference} for {amount}, which the bill does not.",
                    "本地账目中的 {reference}（{amount}）不在账单中。"
                )
            }
            Self::WrongAmount { ours_fen, theirs_fen } => {
                let ours = yuan(ours_fen);
                let theirs = yuan(theirs_fen);
                phrase!(
                    "{reference} is {theirs} in the bill and {ours} in our books.",
                    "{reference} 账单金额为 {theirs}，本地为 {ours}。"
                )
            }
            Self::Books { expected_fen, found_fen } => {
                let expected = yuan(expected_fen);
                let found = yuan(found_fen);
                phrase!(
                    "For {reference}, our own books give {found} where they should give {expected}.",
                    "{reference} 本地账目为 {found}，应为 {expected}。"
                )
            }
        }
    }
}
