//! A customer's balance.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ledger::{Account, Balances};
use super::method::Method;
use crate::refusal::require;
use crate::{Fen, Id, Reason, Refusal};

/// It changes only by applying ledger entries, so it cannot differ from the ledger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Wallet {
    pub user_id: Id,
    pub paid_fen: Fen,
    /// Spent first, and never paid out.
    pub bonus_fen: Fen,
}

impl Wallet {
    pub fn new(user_id: &Id) -> Self {
        Self { user_id: user_id.clone(), paid_fen: 0, bonus_fen: 0 }
    }

    pub fn balance_fen(&self) -> Fen {
        self.paid_fen + self.bonus_fen
    }

    pub fn parts(&self, amount_fen: Fen) -> [(Method, Fen); 2] {
        let bonus_fen = amount_fen.min(self.bonus_fen);
        [(Method::WalletBonus, bonus_fen), (Method::Wallet, amount_fen - bonus_fen)]
    }

    pub fn apply(&mut self, postings: &Balances) -> Result<(), Refusal> {
        self.paid_fen -= postings.get(&Account::Wallet).unwrap_or(&0);
        self.bonus_fen -= postings.get(&Account::WalletBonus).unwrap_or(&0);
        require(self.paid_fen >= 0 && self.bonus_fen >= 0, Reason::LowBalance)
    }
}
