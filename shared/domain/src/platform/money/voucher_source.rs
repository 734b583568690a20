//! Who has sold a voucher, and so owes the merchant its price.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::ledger::{self, Account, Balances, Cause, Entry};
use super::method::Method;
use crate::accounts::role::Scope;
use crate::language::{Phrase, yuan};
use crate::refusal::within;
use crate::{Fen, Id, MAX_PRICE_FEN, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VoucherSource {
    Meituan,
    Douyin,
    /// The merchant itself, which has the money already.
    Own,
}

impl VoucherSource {
    pub const PLATFORMS: [Self; 2] = [Self::Meituan, Self::Douyin];

    pub fn name(self) -> Phrase {
        match self {
            Self::Meituan => phrase!("Meituan", "美团"),
            Self::Douyin => phrase!("Douyin", "抖音"),
            Self::Own => phrase!("The venue", "门店"),
        }
    }

    pub fn method(self) -> Method {
        match self {
            Self::Meituan => Method::Meituan,
            Self::Douyin => Method::Douyin,
            Self::Own => Method::OwnVoucher,
        }
    }

    pub fn account(self) -> Account {
        self.method().account()
    }
}

/// What the platforms owe one venue: the sum of its ledger's postings to their accounts. Sales are added with the
/// day's figures, so that customers do not contend for it. A payout changes it at once, since it limits the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receivables {
    pub venue_id: Id,
    pub balances: Balances,
}

impl Receivables {
    /// What an entry leaves to be added.
    pub fn in_entry(entry: &Entry) -> Option<Self> {
        let accounts = VoucherSource::PLATFORMS.map(VoucherSource::account);
        let balances = ledger::sum(accounts.map(|account| (account, entry.posted_fen(&[account]))));
        if balances.is_empty() || entry.cause == Cause::VoucherPayout {
            return None;
        }
        Some(Self { venue_id: entry.venue_id.clone()?, balances })
    }

    pub fn add(&mut self, more: Balances) {
        self.balances = ledger::sum(std::mem::take(&mut self.balances).into_iter().chain(more));
    }

    /// Clears what was received and what the platform kept, and gives the entry for it.
    pub fn record_payout(
        &mut self,
        payout_id: &Id,
        scope: &Scope,
        source: VoucherSource,
        received_fen: Fen,
        fees_fen: Fen,
        now: Timestamp,
    ) -> Result<Entry, Refusal> {
        within("received_fen", received_fen, 1..=100 * MAX_PRICE_FEN)?;
        within("fees_fen", fees_fen, 0..=100 * MAX_PRICE_FEN)?;
        if received_fen + fees_fen > self.owed_fen(source) {
            let (Phrase { en, zh }, owed) = (source.name(), yuan(self.owed_fen(source)));
            return Err(Reason::TooMuch.saying(phrase!(
                "{en} owes this venue only {owed}.",
                "{zh}应付本店的金额只有 {owed}，到账金额加手续费不能超过此数。"
            )));
        }
        let paid = [(Account::VouchersPaid, received_fen), (Account::VoucherFees, fees_fen)];
        let cleared = (source.account(), -received_fen - fees_fen);
        self.add([cleared].into());
        Ok(Entry {
            merchant_id: scope.merchant_id.clone(),
            venue_id: scope.venue_id.clone(),
            postings_fen: ledger::sum(paid.into_iter().chain([cleared])),
            ..Entry::apart(payout_id, 1, Cause::VoucherPayout, paid, now)
        })
    }

    pub fn owed_fen(&self, source: VoucherSource) -> Fen {
        self.balances.get(&source.account()).copied().unwrap_or(0)
    }
}
