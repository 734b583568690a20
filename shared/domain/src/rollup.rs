//! Each day's figures, kept as they happen, so that reports read no orders.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::ledger::{self, Account, Balances, Entry};
use crate::role::Scope;
use crate::{Fen, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    Visits,
    MinutesInUse,
    Attended,
    NoShows,
    JobsDone,
    Ratings,
    Stars,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Figures {
    /// The ledger's postings. Debits are positive.
    pub postings_fen: Balances,
    /// By local hour, from `00` to `23`.
    pub revenue_by_hour_fen: BTreeMap<String, Fen>,
    /// Payments less refunds, by WeChat channel, `cash`, `wallet` or `wallet_bonus`.
    pub received_by_channel_fen: BTreeMap<String, Fen>,
    pub counts: BTreeMap<Count, i64>,
}

impl Figures {
    /// What was sold, before it is divided and with the platform's subsidy.
    pub fn revenue_fen(&self) -> Fen {
        let shares = [Account::MerchantIncome, Account::WorkerIncome, Account::Commission, Account::Frozen];
        -shares.iter().filter_map(|account| self.postings_fen.get(account)).sum::<Fen>()
    }

    pub fn add(&mut self, other: &Self) {
        fn merge<K: Ord + Clone>(into: &mut BTreeMap<K, i64>, from: &BTreeMap<K, i64>) {
            from.iter().for_each(|(key, figure)| *into.entry(key.clone()).or_default() += figure);
            into.retain(|_, figure| *figure != 0);
        }
        self.postings_fen =
            ledger::sum(self.postings_fen.clone().into_iter().chain(other.postings_fen.clone()));
        merge(&mut self.revenue_by_hour_fen, &other.revenue_by_hour_fen);
        merge(&mut self.received_by_channel_fen, &other.received_by_channel_fen);
        merge(&mut self.counts, &other.counts);
    }
}

/// What one change adds to the day's figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub scope: Scope,
    pub worker_id: Option<Id>,
    pub figures: Figures,
}

impl Tally {
    pub fn of_entry(entry: &Entry) -> Self {
        let money = [Account::Provider, Account::Cash, Account::Wallet, Account::WalletBonus];
        let received_fen = money.iter().filter_map(|account| entry.postings_fen.get(account)).sum();
        let received_by_channel_fen =
            entry.channel.iter().map(|channel| (channel.clone(), received_fen)).collect();
        let figures = Figures {
            postings_fen: entry.postings_fen.clone(),
            received_by_channel_fen,
            ..Figures::default()
        };
        Self {
            scope: Scope { merchant_id: entry.merchant_id.clone(), venue_id: entry.venue_id.clone() },
            worker_id: entry.worker_id.clone(),
            figures,
        }
    }

    pub fn of_counts(scope: Scope, worker_id: Option<&Id>, counts: impl Into<BTreeMap<Count, i64>>) -> Self {
        Self {
            scope,
            worker_id: worker_id.cloned(),
            figures: Figures { counts: counts.into(), ..Figures::default() },
        }
    }
}

/// One of the few items that hold a scope's day between them, so that no item is written by every order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rollup {
    pub scope: Scope,
    /// Set on the copy that holds one worker's part of the scope's figures.
    pub worker_id: Option<Id>,
    pub date: NaiveDate,
    pub shard: u32,
    pub figures: Figures,
}
