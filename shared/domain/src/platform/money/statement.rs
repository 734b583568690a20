//! What the platform owes a merchant or a worker for a period, and paying it.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ledger;
use super::ledger::{Account, Balances, Entry};
use crate::text::Note;
use crate::time::{Date, seconds};
use crate::{Fen, Id, Interval, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Earner {
    Merchant(Id),
    Worker(Id),
}

impl Earner {
    /// It is part of stored keys.
    pub fn label(&self) -> String {
        match self {
            Self::Merchant(merchant_id) => format!("MERCHANT#{merchant_id}"),
            Self::Worker(worker_id) => format!("WORKER#{worker_id}"),
        }
    }

    /// The accounts that make up what they are owed. A merchant has the cash already, and bears its customers' debts.
    pub fn accounts(&self) -> &'static [Account] {
        match self {
            Self::Merchant(_) => {
                &[Account::MerchantIncome, Account::Cash, Account::Debt, Account::WrittenOff]
            }
            Self::Worker(_) => &[Account::WorkerIncome],
        }
    }

    /// Those whose income these entries take back, each with the order that it was earned on.
    pub fn losing_income(entries: &[Entry]) -> BTreeSet<(Self, Id)> {
        let mut lost_fen = BTreeMap::<_, Fen>::new();
        for entry in entries {
            let earners = [Self::Merchant(entry.merchant_id.clone())].into_iter();
            for earner in earners.chain(entry.worker_id.clone().map(Self::Worker)) {
                let income = [Account::MerchantIncome, Account::WorkerIncome, Account::Frozen];
                *lost_fen.entry((earner, entry.order_id.clone())).or_default() +=
                    income.iter().filter_map(|account| entry.postings_fen.get(account)).sum::<Fen>();
            }
        }
        // Refunding a pass's unused credits can round what the used ones earned down by a fen.
        lost_fen.into_iter().filter(|(_, fen)| *fen > 1).map(|(loser, _)| loser).collect()
    }

    /// What the entries of one order add to what they are owed.
    pub fn owed_fen<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> Fen {
        let theirs = entries.into_iter().filter(|entry| match self {
            Self::Merchant(merchant_id) => entry.merchant_id == *merchant_id,
            Self::Worker(worker_id) => entry.worker_id.as_ref() == Some(worker_id),
        });
        -theirs.flat_map(|entry| self.postings_in(entry)).map(|(_, fen)| fen).sum::<Fen>()
    }

    pub fn postings_in(&self, entry: &Entry) -> impl Iterator<Item = (Account, Fen)> {
        self.accounts().iter().filter_map(|account| Some((*account, *entry.postings_fen.get(account)?)))
    }
}

/// Each begins where the earner's last one ended, so no entry is in two or in none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Statement {
    pub statement_id: Id,
    pub earner: Earner,
    pub period: Interval,
    /// The first business day that it covers.
    #[schemars(with = "Date")]
    pub first_day: Option<Date>,
    /// The last business day that it covers.
    #[schemars(with = "Date")]
    pub last_day: Option<Date>,
    /// What the statement before held back, less its balance if that was below zero.
    pub carried_fen: Fen,
    /// Income of the period that was taken back between its end and the issue. It is not paid.
    #[serde(default)]
    pub held_back_fen: Fen,
    /// The period's postings. Debits are positive, so income is negative.
    pub postings_fen: Balances,
    pub entries: u32,
    /// Null while the ledger is being added up. From then on its figures never change.
    pub issued_at: Option<Timestamp>,
    pub payout: Option<Payout>,
    #[schemars(skip)]
    pub cursor: Option<String>,
}

impl Statement {
    pub fn balance_fen(&self) -> Fen {
        self.carried_fen - self.held_back_fen - self.postings_fen.values().sum::<Fen>()
    }

    /// The next statement has the entries that took the income back, so it is given what was held back for them.
    pub fn carried_forward_fen(&self) -> Fen {
        self.balance_fen().min(0) + self.held_back_fen
    }

    /// Whether an entry from after the period lowers what the earner is owed.
    pub fn is_reversal(&self, entry: &Entry) -> bool {
        let is_income = |account| matches!(account, Account::MerchantIncome | Account::WorkerIncome);
        self.period.end <= entry.at
            && self.earner.owed_fen([entry]) != 0
            && self.earner.postings_in(entry).any(|(account, fen)| is_income(account) && fen > 0)
    }

    /// Holds back what one order has lost since the period, given all its entries. An order with several
    /// reversals counts at its first.
    pub fn hold_back(&mut self, reversal: &Entry, of_order: &[Entry]) {
        if of_order.iter().find(|entry| self.is_reversal(entry)) == Some(reversal) {
            let earned_fen = self.earner.owed_fen(of_order.iter().filter(|entry| entry.at < self.period.end));
            let lost_fen = earned_fen - self.earner.owed_fen(of_order);
            self.held_back_fen += lost_fen.min(earned_fen).min(self.balance_fen()).max(0);
        }
    }

    /// Its first and last day. One that was stored without them has those of today's business day.
    pub fn days(&self, business_date: impl Fn(Timestamp) -> NaiveDate) -> (Date, Date) {
        let day_of = |instant| Date(business_date(instant));
        (
            self.first_day.unwrap_or_else(|| day_of(self.period.start)),
            self.last_day.unwrap_or_else(|| day_of(self.period.end - seconds(1))),
        )
    }

    pub fn add(&mut self, entries: &[Entry]) {
        let postings = entries.iter().flat_map(|entry| self.earner.postings_in(entry));
        self.postings_fen = ledger::sum(postings.chain(self.postings_fen.clone()));
        self.entries +=
            entries.iter().filter(|entry| self.earner.postings_in(entry).next().is_some()).count() as u32;
    }
}

/// Points at an earner's latest statement, so that two cannot follow the same one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastStatement {
    pub earner: Earner,
    pub statement_id: Id,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Payout {
    pub state: PayoutState,
    /// Who receives the WeChat transfer. Null for one made by bank.
    pub recipient_id: Option<Id>,
    /// Counts from 1. A transfer gets a new number only once the one before has failed for good.
    pub attempt: u32,
    /// For the recipient's `wx.requestMerchantTransfer`.
    pub package_info: Option<String>,
    pub paid_at: Option<Timestamp>,
    /// The bank's, for one made by bank.
    pub reference: Option<Note>,
}

impl Payout {
    /// Accepts a repeat of this payout. Accepting any other would hide that a statement was paid twice.
    pub fn require_same(&self, other: &Self) -> Result<(), Refusal> {
        let cause = match (&self.recipient_id, &other.recipient_id, &self.reference) {
            (Some(_), None, _) | (None, Some(_), _) => {
                return Err(Reason::WrongState.saying(phrase!(
                    "It is paid, or being paid, the other way.",
                    "已通过另一种方式支付或正在支付。"
                )));
            }
            (ours, theirs, reference) if ours == theirs && *reference == other.reference => return Ok(()),
            (Some(_), ..) => {
                phrase!(
                    "It is already paid, or being paid, to someone else.",
                    "已向另一位收款人支付或正在支付。"
                )
            }
            (None, _, Some(reference)) => phrase!(
                "It is already paid, under the reference {reference}.",
                "该对账单已付款，凭证为「{reference}」。"
            ),
            (None, _, None) => phrase!(
                "It is already paid. The audit log has the reference.",
                "该对账单已付款，凭证见操作日志。"
            ),
        };
        Err(Reason::AlreadyExists.saying(cause))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PayoutState {
    Sending,
    /// The recipient has 24 hours to accept it in WeChat.
    AwaitingRecipient,
    Paid,
    Failed,
}

impl Statement {
    pub fn transfer_number(&self) -> Option<Id> {
        Some(Id::new(format!("{}T{}", self.statement_id, self.payout.as_ref()?.attempt)))
    }
}
