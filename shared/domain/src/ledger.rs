//! The append-only, double-entry ledger.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Fen, Id, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    /// Asset: customers' payments, held by the payment provider.
    Provider,
    /// Asset: money that the merchant took or paid out by hand.
    Cash,
    /// Asset: what a customer still owes.
    Debt,
    /// Liability: paid for something that is not settled yet.
    Prepaid,
    /// Liability: a deposit.
    Deposit,
    /// Liability: a refund that is promised and not yet confirmed.
    RefundDue,
    MerchantIncome,
    WorkerIncome,
    /// The platform's share.
    Commission,
    /// Expense: a debt that was given up.
    WrittenOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    PaymentReceived,
    DepositHeld,
    RefundPromised,
    RefundConfirmed,
    Earned,
    Settled,
    FeeReduced,
    DebtWrittenOff,
}

/// Debits are positive and credits negative.
pub type Balances = BTreeMap<Account, Fen>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    pub order_id: Id,
    /// Counts from 1 within the order.
    pub number: u32,
    pub merchant_id: Id,
    pub venue_id: Option<Id>,
    /// Whose `worker_income` it is.
    pub worker_id: Option<Id>,
    pub at: Instant,
    pub cause: Cause,
    /// The payment or refund that it is about.
    pub reference: Option<Id>,
    /// Sums to zero: debits are positive and credits negative.
    pub postings_fen: Balances,
}

/// The postings that lead from one set of balances to another.
pub fn difference(before: &Balances, after: &Balances) -> Balances {
    sum(after
        .iter()
        .map(|(account, fen)| (*account, *fen))
        .chain(before.iter().map(|(account, fen)| (*account, -fen))))
}

/// Adds up postings by account, leaving out those that come to nothing.
pub fn sum(postings: impl IntoIterator<Item = (Account, Fen)>) -> Balances {
    let mut balances = Balances::new();
    for (account, fen) in postings {
        *balances.entry(account).or_default() += fen;
    }
    balances.retain(|_, fen| *fen != 0);
    balances
}
