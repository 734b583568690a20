//! Comparing one day of the provider's bill with our books.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use chrono::{NaiveDate, TimeDelta};
use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Order, PaymentState, RefundState};
use crate::language::Phrase;
use crate::money::difference::Difference;
use crate::money::provider::Contract;
use crate::sheet::{Layout, Position};
use crate::time::{Date, Zone};
use crate::{Fen, Id, Interval, Timestamp};

/// WeChat cuts its days at midnight in Beijing, whatever our business day is.
pub const BILL_ZONE: Zone = Zone::SHANGHAI;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BillRow {
    pub payment_id: String,
    /// Set on a refund's row.
    pub refund_number: Option<String>,
    /// Set on a row of a seller's own account.
    pub sub_merchant_id: Option<String>,
    pub amount_fen: Fen,
    /// In yuan, and negative for a refund.
    pub fee: Decimal,
    /// The bill is a snapshot: a refund that it shows as under way may be done since.
    pub has_succeeded: bool,
}

impl BillRow {
    pub fn number(&self) -> &str {
        self.refund_number.as_ref().unwrap_or(&self.payment_id)
    }

    pub fn compare(&self, order: Option<&Order>) -> Match {
        let differs =
            |ours_fen| Match::Differs(Difference::WrongAmount { ours_fen, theirs_fen: self.amount_fen });
        let missing = Difference::MissingHere { amount_fen: self.amount_fen };
        let receipt = order.and_then(|order| order.receipt(&self.payment_id));
        match &self.refund_number {
            _ if receipt.is_some_and(|ours| ours.sub_merchant_id() != self.sub_merchant_id.as_deref()) => {
                Match::Differs(missing)
            }
            None => match receipt {
                None => Match::Differs(missing),
                Some(ours) if ours.payment.state != PaymentState::Paid => Match::Missed(missing),
                Some(ours) if ours.received_fen() != self.amount_fen => differs(ours.received_fen()),
                Some(ours) => Match::Agrees(ours.payment.paid_at),
            },
            Some(number) => match order
                .and_then(|order| order.refunds().iter().find(|refund| *refund.number == **number))
            {
                // A refund that was sent again has left its first number behind.
                None if !self.has_succeeded && order.is_some() => Match::Agrees(None),
                None => Match::Differs(missing),
                Some(refund) if refund.amount_fen != self.amount_fen => differs(refund.amount_fen),
                Some(refund) if self.has_succeeded && refund.is_with_provider() => Match::Unconfirmed,
                Some(refund) if self.has_succeeded && refund.state != RefundState::Confirmed => {
                    Match::Differs(missing)
                }
                Some(_) => Match::Agrees(None),
            },
        }
    }
}

/// One of the files in which the provider accounts for a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BillKind {
    /// Payments and refunds.
    Trades(Contract),
    /// The account that sales and commission go into, and that is settled to the bank.
    BasicFunds(Contract),
    /// The account that transfers and subsidies come from.
    OperatingFunds(Contract),
}

impl Default for BillKind {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl BillKind {
    /// In the order in which a run reads them.
    pub const ALL: [Self; 6] = [
        Self::Trades(Contract::Direct),
        Self::Trades(Contract::Partner),
        Self::BasicFunds(Contract::Direct),
        Self::BasicFunds(Contract::Partner),
        Self::OperatingFunds(Contract::Direct),
        Self::OperatingFunds(Contract::Partner),
    ];

    pub fn contract(self) -> Contract {
        let (Self::Trades(contract) | Self::BasicFunds(contract) | Self::OperatingFunds(contract)) = self;
        contract
    }
}

/// A row of a bill of funds that the bills of trades do not cover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FundsRow {
    pub kind: FundsKind,
    /// Ours or, for a withdrawal, the provider's.
    pub number: String,
    /// Below zero if it left the account.
    pub amount_fen: Fen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FundsKind {
    Share,
    Subsidy,
    Transfer,
    Withdrawal,
}

pub enum Match {
    /// With the time at which we have the payment as made.
    Agrees(Option<Timestamp>),
    /// A refund that we are still asking about.
    Unconfirmed,
    /// A payment of ours that we never heard was made.
    Missed(Difference),
    Differs(Difference),
}

/// A place in a bill, which is stored in one or more parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub part: usize,
    pub at: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum Phase {
    Fetching,
    /// Every row is validated before any is used, so that a bad file opens no case.
    Checking {
        cursor: Option<Cursor>,
    },
    /// Looking for each row of the bill in our ledger.
    Matching {
        cursor: Cursor,
    },
    /// Looking for each of our ledger entries in the bill.
    Searching {
        #[serde(rename = "lane")]
        shard: usize,
        cursor: Option<String>,
    },
    Done,
    Failed {
        cause: Phrase,
    },
}

/// All that a run remembers between its steps. It does not grow with the bill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reconciliation {
    pub date: Date,
    pub upload_id: Option<Id>,
    pub phase: Phase,
    /// The one that the phase, the parts and the layout are about.
    #[serde(default)]
    pub bill: BillKind,
    /// How many of the rows were in the bills before it.
    #[serde(default)]
    pub rows_before: u32,
    /// Why one of the later bills could not be read. The run goes on without it.
    pub unread: Option<Phrase>,
    /// Whether that has left money unchecked. Not every merchant has an operating account, or uses it.
    #[serde(default)]
    pub is_incomplete: bool,
    pub parts: Vec<String>,
    pub layout: Option<Layout>,
    pub totals: BillTotals,
    /// Of the rows, in any order and spelling. It tells this bill's marks from those of another for the same day.
    pub fingerprint: u32,
    pub rows_of_the_day: u32,
    pub has_summary: bool,
    /// An earlier run of this day may have opened cases that this bill answers.
    pub differed_before: bool,
    /// The payments of the day that agree, as the bill and as the ledger have them.
    pub matched_fen: Fen,
    pub posted_fen: Fen,
    /// These two last from run to run, so that the provider's fees are posted once.
    pub fees_posted_fen: Fen,
    pub entries_posted: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BillTotals {
    pub rows: u32,
    pub paid_fen: Fen,
    pub refunded_fen: Fen,
    /// The provider's fees on what the operator has collected, in yuan.
    pub fees: Decimal,
    /// The fees that sellers have paid from their own accounts, in yuan.
    #[serde(default)]
    pub seller_fees: Decimal,
    /// These two are net of what was returned.
    #[serde(default)]
    pub shared_fen: Fen,
    #[serde(default)]
    pub subsidised_fen: Fen,
    #[serde(default)]
    pub transferred_fen: Fen,
    /// Settled to the bank.
    #[serde(default)]
    pub withdrawn_fen: Fen,
    pub differences: u32,
}

impl Reconciliation {
    pub fn new(date: Date, earlier: Option<&Self>) -> Self {
        Self {
            date,
            upload_id: None,
            phase: Phase::Fetching,
            parts: Vec::new(),
            layout: None,
            totals: BillTotals::default(),
            fingerprint: 0,
            bill: BillKind::default(),
            rows_before: 0,
            unread: None,
            is_incomplete: false,
            rows_of_the_day: 0,
            has_summary: false,
            differed_before: earlier.is_some_and(|run| run.differed_before || run.totals.differences > 0),
            matched_fen: 0,
            posted_fen: 0,
            fees_posted_fen: earlier.map_or(0, |run| run.fees_posted_fen),
            entries_posted: earlier.map_or(0, |run| run.entries_posted),
        }
    }

    pub fn day(&self) -> Interval {
        BILL_ZONE.day(self.date.0)
    }

    pub fn bill_is_ready_at(&self) -> Timestamp {
        self.day().end + TimeDelta::hours(10)
    }

    pub fn count(&mut self, row: &BillRow) {
        self.totals.rows += 1;

        *(if row.refund_number.is_some() {
            &mut self.totals.refunded_fen
        } else {
            &mut self.totals.paid_fen
        }) += row.amount_fen;
        if self.bill.contract() == Contract::Partner {
            self.totals.seller_fees += row.fee;
            return;
        }
        self.totals.fees += row.fee;
        self.fingerprint = self
            .fingerprint
            .wrapping_add(BuildHasherDefault::<DefaultHasher>::default().hash_one(row) as u32);
    }

    pub fn count_funds(&mut self, row: &FundsRow) {
        match row.kind {
            FundsKind::Share => self.totals.shared_fen += row.amount_fen,
            FundsKind::Subsidy => self.totals.subsidised_fen -= row.amount_fen,
            FundsKind::Transfer => self.totals.transferred_fen -= row.amount_fen,
            FundsKind::Withdrawal => self.totals.withdrawn_fen -= row.amount_fen,
        }
    }

    /// Only the first bill fails the run.
    pub fn give_up_bill(&mut self, cause: Phrase) -> Phase {
        if self.bill == BillKind::default() {
            return Phase::Failed { cause };
        }
        if !self.is_incomplete {
            self.unread = Some(cause);
            self.is_incomplete = !matches!(self.bill, BillKind::OperatingFunds(_));
        }
        self.next_bill()
    }

    /// Goes on to the next bill or, after the last, to searching. An uploaded bill is read alone.
    pub fn next_bill(&mut self) -> Phase {
        let mut later = BillKind::ALL.into_iter().skip_while(|bill| *bill != self.bill).skip(1);
        let Some(bill) = later.next().filter(|_| self.upload_id.is_none()) else {
            return Phase::Searching { shard: 0, cursor: None };
        };
        (self.bill, self.parts, self.layout) = (bill, Vec::new(), None);
        (self.rows_before, self.rows_of_the_day, self.has_summary) = (self.totals.rows, 0, false);
        Phase::Fetching
    }
}

/// Marks a payment, refund, share, subsidy or transfer as seen in a bill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Billed {
    pub number: Id,
    pub date: NaiveDate,
    pub fingerprint: u32,
    /// What has been charged to its seller for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fee_fen: Option<Fen>,
}
