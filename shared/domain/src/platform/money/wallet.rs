//! A customer's balance: the platform's wallet, or stored value at one merchant.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ledger::{self, Account, Cause, Entry};
use super::method::Method;
use crate::accounts::merchant::Merchant;
use crate::refusal::require;
use crate::{Fen, Id, Reason, Refusal, Timestamp};

/// It changes only by applying ledger entries, so it cannot differ from the ledger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Wallet {
    pub user_id: Id,
    /// The merchant that owes it, and at whose venues it is good. `None` is the platform.
    pub merchant_id: Option<Id>,
    pub paid_fen: Fen,
    /// Spent first, and never paid out.
    pub bonus_fen: Fen,
    /// When stored value last paid for something, or was paid back.
    pub used_at: Option<Timestamp>,
}

impl Wallet {
    pub fn new(user_id: &Id, merchant_id: Option<&Id>) -> Self {
        Self {
            user_id: user_id.clone(),
            merchant_id: merchant_id.cloned(),
            paid_fen: 0,
            bonus_fen: 0,
            used_at: None,
        }
    }

    pub fn balance_fen(&self) -> Fen {
        self.paid_fen + self.bonus_fen
    }

    /// For what was paid in, and for the bonus.
    pub fn accounts(&self) -> [Account; 2] {
        if self.merchant_id.is_some() { Account::STORED_VALUE } else { Account::WALLET }
    }

    /// The expense account of whoever pays for its bonuses.
    pub fn funder(&self) -> Account {
        if self.merchant_id.is_some() { Account::MerchantSubsidy } else { Account::Subsidy }
    }

    pub fn parts(&self, amount_fen: Fen) -> [(Method, Fen); 2] {
        let (paid, bonus) = match self.merchant_id {
            Some(_) => (Method::StoredValue, Method::StoredBonus),
            None => (Method::Wallet, Method::WalletBonus),
        };
        let bonus_fen = amount_fen.min(self.bonus_fen);
        [(bonus, bonus_fen), (paid, amount_fen - bonus_fen)]
    }

    /// An entry of no order's that adds to the paid balance and to the bonus, each from an account.
    pub fn entry(
        &self,
        subject_id: &Id,
        cause: Cause,
        [paid, bonus]: [(Account, Fen); 2],
        at: Timestamp,
    ) -> Entry {
        let own = self.accounts().into_iter().zip([-paid.1, -bonus.1]);
        let postings_fen = ledger::sum(own.chain([paid, bonus]));
        Entry {
            merchant_id: self.merchant_id.clone().unwrap_or_else(Merchant::platform_id),
            customer_id: Some(self.user_id.clone()),
            channel: postings_fen.contains_key(&Account::Cash).then(|| Method::Cash.channel()),
            postings_fen,
            ..Entry::apart(subject_id, 1, cause, [paid, bonus], at)
        }
    }

    /// What an entry adds to the paid balance and to the bonus.
    pub fn change_in(&self, entry: &Entry) -> [Fen; 2] {
        self.accounts().map(|account| -entry.postings_fen.get(&account).unwrap_or(&0))
    }

    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let [paid_fen, bonus_fen] = self.change_in(entry);
        self.paid_fen += paid_fen;
        self.bonus_fen += bonus_fen;
        if self.merchant_id.is_some() && matches!(entry.cause, Cause::PaymentReceived | Cause::PaidBack) {
            self.used_at = Some(entry.at);
        }
        require(self.paid_fen >= 0 && self.bonus_fen >= 0, Reason::LowBalance)
    }
}
