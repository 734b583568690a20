//! What the platform owes a merchant or a worker for a period, and paying it.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ledger;
use super::ledger::{Account, Balances, Cause, Entry};
use crate::accounts::role::Role;
use crate::refusal::require;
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
    /// It is paid a top-up at once, and nothing more when that is spent.
    pub fn accounts(&self) -> &'static [Account] {
        match self {
            Self::Merchant(_) => &[
                Account::MerchantIncome,
                Account::Cash,
                Account::Debt,
                Account::WrittenOff,
                Account::StoredValue,
                Account::StoredBonus,
                Account::MerchantSubsidy,
                Account::OpeningBalance,
                Account::MeituanReceivable,
                Account::DouyinReceivable,
                Account::VouchersPaid,
                Account::VoucherFees,
            ],
            Self::Worker(_) => &[Account::WorkerIncome],
        }
    }

    /// Whether someone with these roles may receive what a merchant is owed.
    pub fn is_owned_by<'a>(&self, roles: impl IntoIterator<Item = &'a Role>) -> bool {
        let Self::Merchant(merchant_id) = self else { return false };
        let owner = Role::MerchantOwner { merchant_id: merchant_id.clone() };
        roles.into_iter().any(|role| *role == owner)
    }

    /// Those whose income these entries take back, each with the order that it was earned on.
    pub fn losing_income(entries: &[Entry]) -> BTreeSet<(Self, Id)> {
        let mut lost_fen = BTreeMap::<_, Fen>::new();
        for entry in entries {
            let earners = [Self::Merchant(entry.merchant_id.clone())].into_iter();
            for earner in earners.chain(entry.worker_id.clone().map(Self::Worker)) {
                let income = [Account::MerchantIncome, Account::WorkerIncome, Account::Frozen];
                *lost_fen.entry((earner, entry.order_id.clone())).or_default() +=
                    income.iter().filter_map(|account| entry.postings_fen.get(account)).sum::<Fen>()
                        + top_up_refunded_fen(entry);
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

/// A merchant's top-up is on its statement as income is, so refunding one takes money back in the same way.
fn top_up_refunded_fen(entry: &Entry) -> Fen {
    let stored_fen = entry.postings_fen.get(&Account::StoredValue).copied();
    stored_fen.filter(|_| entry.cause == Cause::FeeReduced).unwrap_or(0)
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
            && (top_up_refunded_fen(entry) > 0
                || self.earner.postings_in(entry).any(|(account, fen)| is_income(account) && fen > 0))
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
    fn require_same(&self, other: &Self) -> Result<(), Refusal> {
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
                "该结算单已付款，凭证为「{reference}」。"
            ),
            (None, _, None) => phrase!(
                "It is already paid. The audit log has the reference.",
                "该结算单已付款，凭证见操作日志。"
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PayoutRoute {
    Transfer { recipient_id: Id },
    Bank { reference: Note },
}

impl Statement {
    pub fn require_payable(&self) -> Result<(), Refusal> {
        require(self.issued_at.is_some() && self.balance_fen() > 0, Reason::NothingDue)
    }

    /// Returns whether a new attempt has begun. Only a payout that has failed makes way for another.
    pub fn start_payout(&mut self, route: PayoutRoute) -> Result<bool, Refusal> {
        self.require_payable()?;
        let (recipient_id, reference) = match route {
            PayoutRoute::Transfer { recipient_id } => (Some(recipient_id), None),
            PayoutRoute::Bank { reference } => (None, Some(reference)),
        };
        let payout = Payout {
            state: PayoutState::Sending,
            recipient_id,
            attempt: self.payout.as_ref().map_or(1, |failed| failed.attempt + 1),
            package_info: None,
            paid_at: None,
            reference,
        };
        if let Some(earlier) = self.payout.as_ref().filter(|earlier| earlier.state != PayoutState::Failed) {
            earlier.require_same(&payout)?;
            return Ok(false);
        }
        self.payout = Some(payout);
        Ok(true)
    }

    pub fn transfer_number(&self) -> Option<Id> {
        Some(Id::new(format!("{}T{}", self.statement_id, self.payout.as_ref()?.attempt)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;

    fn owing(income_fen: Fen) -> Statement {
        Statement {
            statement_id: Id::new("s"),
            earner: Earner::Merchant(Id::new("demo")),
            period: Interval::lasting(NOW, seconds(86_400)),
            first_day: None,
            last_day: None,
            carried_fen: 0,
            held_back_fen: 0,
            postings_fen: ledger::sum([(Account::MerchantIncome, -income_fen)]),
            entries: 1,
            issued_at: Some(NOW),
            payout: None,
            cursor: None,
        }
    }

    fn transfer(recipient_id: &str) -> PayoutRoute {
        PayoutRoute::Transfer { recipient_id: Id::new(recipient_id) }
    }

    fn bank(reference: &str) -> PayoutRoute {
        PayoutRoute::Bank { reference: reference.parse().unwrap() }
    }

    fn start(statement: &mut Statement, route: PayoutRoute) -> Result<bool, Reason> {
        statement.start_payout(route).map_err(|refusal| refusal.reason)
    }

    #[test]
    fn only_an_issued_statement_with_a_balance_is_paid() {
        for mut statement in [owing(0), owing(-1), Statement { issued_at: None, ..owing(100) }] {
            assert_eq!(start(&mut statement, transfer("ada")), Err(Reason::NothingDue));
        }
        assert_eq!(start(&mut owing(1), transfer("ada")), Ok(true));
    }

    #[test]
    fn a_repeat_changes_nothing_and_any_other_payout_is_refused() {
        for (first, same_way, other_way) in
            [(transfer("ada"), transfer("bob"), bank("A1")), (bank("A1"), bank("B2"), transfer("ada"))]
        {
            let mut statement = owing(100);
            assert_eq!(start(&mut statement, first.clone()), Ok(true));
            let started = statement.clone();
            assert_eq!(start(&mut statement, first), Ok(false));
            assert_eq!(start(&mut statement, same_way), Err(Reason::AlreadyExists));
            assert_eq!(start(&mut statement, other_way), Err(Reason::WrongState));
            assert_eq!(statement, started);
        }
    }

    #[test]
    fn a_failed_transfer_is_sent_again_under_a_new_number() {
        let mut statement = owing(100);
        assert_eq!(start(&mut statement, transfer("ada")), Ok(true));
        assert_eq!(statement.transfer_number(), Some(Id::new("sT1")));
        statement.payout.as_mut().unwrap().state = PayoutState::Failed;
        assert_eq!(start(&mut statement, transfer("bob")), Ok(true));
        assert_eq!(statement.transfer_number(), Some(Id::new("sT2")));
    }

    #[test]
    fn only_its_own_owner_receives_a_merchants_money() {
        let owner_of = |merchant_id: &str| [Role::MerchantOwner { merchant_id: Id::new(merchant_id) }];
        assert!(owing(100).earner.is_owned_by(&owner_of("demo")));
        assert!(!owing(100).earner.is_owned_by(&owner_of("other")));
    }
}
