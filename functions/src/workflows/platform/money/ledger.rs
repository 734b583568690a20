//! Writing ledger entries, with the wallets and the day's figures that follow from them.

use std::collections::BTreeSet;

use chrono::Timelike;
use nightdesk_domain::effects::Action;
use nightdesk_domain::money::customer_link::CustomerLink;
use nightdesk_domain::money::ledger::Entry;
use nightdesk_domain::money::rollup::{self, Figures, Rollup, Tally};
use nightdesk_domain::money::sale::Sale;
use nightdesk_domain::money::voucher_source::Receivables;
use nightdesk_domain::money::wallet::Wallet;
use nightdesk_domain::registry::promotions::CouponUsage;
use nightdesk_store::Item;

use crate::prelude::*;
use crate::workflows::{effects, settings};

const ROLLUP_SHARDS: u32 = 4;

/// Stored value at a merchant or, with none, the platform's wallet.
pub async fn wallet(tx: &Tx, user_id: &Id, merchant_id: Option<&Id>) -> Result<Wallet> {
    Ok(tx
        .peek(items::wallet(user_id, merchant_id))
        .await?
        .unwrap_or_else(|| Wallet::new(user_id, merchant_id)))
}

/// Refuses an entry that would take a wallet below zero.
pub async fn post(tx: &Tx, entries: Vec<Entry>, tallies: Vec<Tally>) -> Result<()> {
    post_as_of(tx, tx.now(), entries, tallies).await
}

/// Counts them in the figures of the day of `at`. A past day may be on a statement, so this suits only
/// entries that no statement counts.
pub async fn post_as_of(tx: &Tx, at: Timestamp, entries: Vec<Entry>, mut tallies: Vec<Tally>) -> Result<()> {
    for entry in &entries {
        tx.put(entry)?;
        if let Some((user_id, merchant_id)) = entry.wallet() {
            let mut wallet = wallet(tx, user_id, merchant_id).await?;
            wallet.apply(entry)?;
            tx.put(&wallet)?;
        }
        rollup::gather(&mut tallies, Tally::of_entry(entry));
    }
    if tallies.is_empty() {
        return Ok(());
    }
    let mut customer_links = Vec::new();
    for customer_link in entries.iter().flat_map(CustomerLink::in_entry) {
        if !customer_links.contains(&customer_link) {
            customer_links.push(customer_link);
        }
    }
    let sale = Sale::in_entries(&entries);
    let receivables = entries.iter().filter_map(Receivables::in_entry).collect();
    effects::schedule(
        tx,
        Action::RollUp { tally_id: tx.new_id(), at, tallies, customer_links, sale, receivables },
        tx.now(),
    )
}

/// Runs in the transaction that removes its effect, so a stream record or message that comes twice adds nothing.
pub async fn roll_up(tx: &Tx, tally_id: &Id, at: Timestamp, tallies: &[Tally]) -> Result<()> {
    let settings = settings::load(tx).await?;
    let date = settings.business_date(at);
    let hour = settings.time_zone.time_of(at).hour();
    let shard = tally_id.bytes().map(u32::from).sum::<u32>() % ROLLUP_SHARDS;
    let mut additions = Vec::new();
    for Tally { scope, worker_id, figures } in tallies {
        let figures = Figures {
            revenue_by_hour_fen: [(format!("{hour:02}"), figures.revenue_fen())].into(),
            ..figures.clone()
        };
        additions.push(Rollup {
            scope: scope.clone(),
            worker_id: None,
            date,
            shard,
            figures: figures.clone(),
        });
        additions.extend(worker_id.clone().map(|id| Rollup {
            scope: scope.clone(),
            worker_id: Some(id),
            date,
            shard: 0,
            figures,
        }));
    }
    additions.iter().for_each(|addition| tx.prefetch(addition.key()));
    for addition in additions {
        let mut figures = tx.peek(addition.key()).await?.map(|stored| stored.figures).unwrap_or_default();
        figures.add(&addition.figures);
        tx.put(&Rollup { figures, ..addition })?;
    }
    for tally in tallies {
        for coupon_id in coupons_in(&tally.figures) {
            let mut usage = coupon_usage(tx, coupon_id).await?;
            usage.add(&tally.figures);
            tx.put(&usage)?;
        }
    }
    Ok(())
}

pub fn coupons_in(figures: &Figures) -> BTreeSet<&Id> {
    figures
        .uses_by_coupon
        .keys()
        .chain(figures.cost_by_coupon_fen.keys())
        .chain(figures.sales_by_coupon_fen.keys())
        .collect()
}

pub async fn coupon_usage(tx: &Tx, coupon_id: &Id) -> Result<CouponUsage> {
    Ok(tx.peek(items::coupon_usage(coupon_id)).await?.unwrap_or_else(|| CouponUsage::new(coupon_id)))
}

pub async fn add_receivables(tx: &Tx, additions: &[Receivables]) -> Result<()> {
    for Receivables { venue_id, balances } in additions {
        let mut known = receivables(tx, venue_id).await?;
        known.add(balances.clone());
        tx.put(&known)?;
    }
    Ok(())
}

/// It has every payout, and each sale within seconds.
pub async fn receivables(tx: &Tx, venue_id: &Id) -> Result<Receivables> {
    let none = || Receivables { venue_id: venue_id.clone(), balances: Default::default() };
    Ok(tx.peek(items::receivables(venue_id)).await?.unwrap_or_else(none))
}
