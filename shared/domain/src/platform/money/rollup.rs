//! Each day's figures, kept as they happen, so that reports read no orders.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use chrono::NaiveDate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::ledger;
use super::ledger::{Account, Balances, Cause, Entry};
use super::method::Method;
use crate::accounts::role::Scope;
use crate::{Fen, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Count {
    Visits,
    MinutesInUse,
    Attended,
    NoShows,
    JobsDone,
    Ratings,
    Stars,
}

/// A way of giving money away. The platform pays for all but a merchant's coupon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Promotion {
    PlatformCoupon,
    MerchantCoupon,
    TierDiscount,
    TopUpBonus,
    WorkerBonus,
}

/// What a promotion has cost, and what it has sold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PromotionResults")]
pub struct Results {
    pub uses: i64,
    pub cost_fen: Fen,
    /// What customers paid on the orders that had it.
    pub sales_fen: Fen,
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        self.uses += other.uses;
        self.cost_fen += other.cost_fen;
        self.sales_fen += other.sales_fen;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// The ledger's postings. Debits are positive.
    pub postings_fen: Balances,
    /// By local hour, from `00` to `23`.
    pub revenue_by_hour_fen: BTreeMap<String, Fen>,
    /// Payments less refunds, by their entries' channel.
    pub received_by_channel_fen: BTreeMap<String, Fen>,
    pub counts: BTreeMap<Count, i64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub promotions_fen: BTreeMap<Promotion, Fen>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub uses_by_coupon: BTreeMap<Id, i64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cost_by_coupon_fen: BTreeMap<Id, Fen>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sales_by_coupon_fen: BTreeMap<Id, Fen>,
    /// By the tier's name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tiers: BTreeMap<String, Results>,
    /// By the size of the top-up bonus, in fen.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub bonuses: BTreeMap<String, Results>,
}

impl Figures {
    /// What was sold, before it is divided and with the platform's subsidy.
    pub fn revenue_fen(&self) -> Fen {
        let shares = [
            Account::MerchantIncome,
            Account::WorkerIncome,
            Account::Commission,
            Account::Wages,
            Account::Frozen,
        ];
        -shares.iter().filter_map(|account| self.postings_fen.get(account)).sum::<Fen>()
    }

    /// The money that came in, by channel.
    pub fn receipts_fen(&self) -> BTreeMap<String, Fen> {
        let mut receipts = self.received_by_channel_fen.clone();
        for method in Method::direct().filter(|method| !method.is_receipt()) {
            receipts.remove(&method.channel());
        }
        receipts
    }

    /// What receipts hold beyond revenue, by the account that has the other side. An entry's postings sum to
    /// zero, so these and revenue add up to the receipts.
    pub fn beyond_revenue_fen(&self) -> Balances {
        use Account::{
            Debt, Deposit, MerchantSubsidy, OpeningBalance, Prepaid, RefundDue, StoredBonus, StoredValue,
            Subsidy, Wallet, WalletBonus, WrittenOff,
        };
        [
            Prepaid,
            Deposit,
            RefundDue,
            Wallet,
            WalletBonus,
            StoredValue,
            StoredBonus,
            Subsidy,
            MerchantSubsidy,
            OpeningBalance,
            Debt,
            WrittenOff,
        ]
        .into_iter()
        .filter_map(|account| Some((account, -self.postings_fen.get(&account)?)))
        .collect()
    }

    pub fn paid_by_fen(&self, method: &Method) -> Fen {
        self.received_by_channel_fen.get(&method.channel()).copied().unwrap_or(0)
    }

    pub fn promotion_fen(&self, promotion: Promotion) -> Fen {
        self.promotions_fen.get(&promotion).copied().unwrap_or(0)
    }

    /// The platform's subsidy, and merchants' coupons and gifts to members.
    pub fn given_away_fen(&self) -> Fen {
        self.postings_fen.get(&Account::Subsidy).unwrap_or(&0)
            + self.postings_fen.get(&Account::MerchantSubsidy).unwrap_or(&0)
            + self.promotion_fen(Promotion::MerchantCoupon)
    }

    pub fn add(&mut self, other: &Self) {
        fn merge<K: Ord + Clone, V: AddAssign + Copy + Default + Eq>(
            into: &mut BTreeMap<K, V>,
            from: &BTreeMap<K, V>,
        ) {
            from.iter().for_each(|(key, figure)| *into.entry(key.clone()).or_default() += *figure);
            into.retain(|_, figure| *figure != V::default());
        }
        self.postings_fen =
            ledger::sum(self.postings_fen.clone().into_iter().chain(other.postings_fen.clone()));
        merge(&mut self.revenue_by_hour_fen, &other.revenue_by_hour_fen);
        merge(&mut self.received_by_channel_fen, &other.received_by_channel_fen);
        merge(&mut self.counts, &other.counts);
        merge(&mut self.promotions_fen, &other.promotions_fen);
        merge(&mut self.uses_by_coupon, &other.uses_by_coupon);
        merge(&mut self.cost_by_coupon_fen, &other.cost_by_coupon_fen);
        merge(&mut self.sales_by_coupon_fen, &other.sales_by_coupon_fen);
        merge(&mut self.tiers, &other.tiers);
        merge(&mut self.bonuses, &other.bonuses);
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
        // Cash that staff put into a balance, or pay out of one, moves the balance too.
        let money = if entry.is_apart() {
            vec![Account::Cash]
        } else {
            Vec::from_iter(
                Method::direct()
                    .map(|method| method.account())
                    .chain([Account::Provider])
                    .chain(Account::SELLER),
            )
        };
        let received_fen = money.iter().filter_map(|account| entry.postings_fen.get(account)).sum();
        let received_by_channel_fen =
            entry.channel.iter().map(|channel| (channel.clone(), received_fen)).collect();
        // No order accounts for the bonus that goes with a deleted account.
        let forfeited =
            entry.postings_fen.get(&Account::Subsidy).filter(|_| entry.cause == Cause::BonusForfeited);
        let bonus =
            entry.postings_fen.get(&Account::MerchantSubsidy).filter(|_| entry.cause == Cause::CashTopUp);
        let bonus =
            bonus.map(|fen| (fen.to_string(), Results { uses: 1, cost_fen: *fen, sales_fen: received_fen }));
        let figures = Figures {
            postings_fen: entry.postings_fen.clone(),
            bonuses: bonus.into_iter().collect(),
            promotions_fen: forfeited.map(|fen| (Promotion::TopUpBonus, *fen)).into_iter().collect(),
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

/// Adds a tally to the one of its scope and worker, if there is one.
pub fn gather(tallies: &mut Vec<Tally>, tally: Tally) {
    match tallies
        .iter_mut()
        .find(|known| (&known.scope, &known.worker_id) == (&tally.scope, &tally.worker_id))
    {
        Some(known) => known.figures.add(&tally.figures),
        None => tallies.push(tally),
    }
}

/// One shard of a scope's figures for a day. There are several, so that no item is written by every order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rollup {
    pub scope: Scope,
    /// Set on the copy that holds one worker's part of the scope's figures.
    pub worker_id: Option<Id>,
    pub date: NaiveDate,
    pub shard: u32,
    pub figures: Figures,
}
