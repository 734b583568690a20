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
    /// When stored value was last paid back, which ended the bonuses of all top-ups until then.
    pub paid_back_at: Option<Timestamp>,
    /// The top-ups of stored value since then.
    #[serde(default)]
    pub topped_up_fen: Fen,
    #[serde(default)]
    pub top_up_bonuses_fen: Fen,
}

impl Wallet {
    pub fn new(user_id: &Id, merchant_id: Option<&Id>) -> Self {
        Self {
            user_id: user_id.clone(),
            merchant_id: merchant_id.cloned(),
            paid_fen: 0,
            bonus_fen: 0,
            used_at: None,
            paid_back_at: None,
            topped_up_fen: 0,
            top_up_bonuses_fen: 0,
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

    /// The bonus that has been spent, of that which the paid balance earned. It comes out of a payback, or topping up,
    /// spending the bonus and asking for the money back would earn one each time.
    pub fn spent_bonus_fen(&self) -> Fen {
        let unspent_fen = self.paid_fen.min(self.topped_up_fen);
        let earned_fen = (i128::from(self.top_up_bonuses_fen) * i128::from(unspent_fen))
            .checked_div(self.topped_up_fen.into());
        (earned_fen.unwrap_or(0) as Fen - self.bonus_fen).clamp(0, self.paid_fen)
    }

    pub fn most_pay_back_fen(&self) -> Fen {
        self.paid_fen - self.spent_bonus_fen()
    }

    /// Takes on what is remembered of the same person's other wallet. The balances move by ledger entries.
    pub fn absorb(&mut self, other: &Self) {
        self.used_at = self.used_at.max(other.used_at);
        self.paid_back_at = self.paid_back_at.max(other.paid_back_at);
        self.topped_up_fen += other.topped_up_fen;
        self.top_up_bonuses_fen += other.top_up_bonuses_fen;
    }

    fn follow(&mut self, entry: &Entry, paid_fen: Fen, bonus_fen: Fen) {
        let (topped_up_fen, bonuses_fen) = match entry.cause {
            Cause::Settled | Cause::FeeReduced | Cause::CashTopUp => (paid_fen, bonus_fen),
            // A bonus that is taken back comes out of the paid balance, as far as it has been spent.
            Cause::Bonus => (0, paid_fen + bonus_fen),
            Cause::PaidBack => (-self.topped_up_fen, -self.top_up_bonuses_fen),
            _ => (0, 0),
        };
        self.topped_up_fen = (self.topped_up_fen + topped_up_fen).max(0);
        self.top_up_bonuses_fen = (self.top_up_bonuses_fen + bonuses_fen).max(0);
        if matches!(entry.cause, Cause::PaymentReceived | Cause::PaidBack) {
            self.used_at = Some(entry.at);
        }
        if entry.cause == Cause::PaidBack {
            self.paid_back_at = Some(entry.at);
        }
    }

    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let [paid_fen, bonus_fen] = self.change_in(entry);
        self.paid_fen += paid_fen;
        self.bonus_fen += bonus_fen;
        if self.merchant_id.is_some() {
            self.follow(entry, paid_fen, bonus_fen);
        }
        require(self.paid_fen >= 0 && self.bonus_fen >= 0, Reason::LowBalance)
    }
}
