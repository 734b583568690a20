//! Looks for each of our ledger entries in the bill.

use nightdesk_domain::money::difference::Difference;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::orders::reconciliation::{BILL_ZONE, Phase, Reconciliation};

use super::report;
use crate::prelude::*;

const ENTRIES_PER_STEP: u32 = 200;

pub async fn step(
    app: &App,
    run: &mut Reconciliation,
    shard: usize,
    cursor: Option<String>,
) -> Result<Phase> {
    let shards = items::provider_entries();
    let page = app
        .store
        .page(&shards[shard], &Span { cursor, limit: Some(ENTRIES_PER_STEP), ..items::during(run.day()) })
        .await?;
    let tx = app.snapshot();
    for entry in &page.items {
        tx.prefetch(items::order(&entry.order_id));
        entry.reference.iter().for_each(|reference| tx.prefetch(items::billed(reference)));
    }
    for entry in &page.items {
        match entry.cause {
            Cause::CommissionShared | Cause::SubsidyPaid | Cause::PaidOut => {
                search_funds_for(app, &tx, run, entry).await?
            }
            _ => search_for(app, &tx, run, entry).await?,
        }
    }
    if page.next.is_some() || shard + 1 < shards.len() {
        return Ok(Phase::Searching { shard: shard + usize::from(page.next.is_none()), cursor: page.next });
    }
    // A payment with no ledger entry, or a row that is in the bill twice, shows only here.
    if run.totals.differences == 0 && !run.is_incomplete && run.matched_fen != run.posted_fen {
        let difference = Difference::Books { expected_fen: run.matched_fen, found_fen: run.posted_fen };
        report(app, run, difference, &run.date.0.to_string(), None).await?;
    }
    Ok(Phase::Done)
}

/// We book these once WeChat has answered, which can be on the day after the bill that has them.
async fn search_funds_for(app: &App, tx: &Tx, run: &mut Reconciliation, entry: &Entry) -> Result<()> {
    let Some(number) = entry.reference.as_ref().filter(|_| run.upload_id.is_none()) else { return Ok(()) };
    if tx.peek(items::billed(number)).await?.is_some() {
        return Ok(());
    }
    if run.unread.is_some() {
        run.is_incomplete = true;
        return Ok(());
    }
    let day_before = tx.peek(items::reconciliation(run.date.0 - chrono::TimeDelta::days(1))).await?;
    if day_before.is_some_and(|earlier| earlier.phase != Phase::Done) {
        return Ok(());
    }
    let amount_fen = entry.posted_fen(&[Account::Provider, Account::PaidOut]).abs();
    report(app, run, Difference::MissingThere { amount_fen }, number, None).await
}

async fn search_for(app: &App, tx: &Tx, run: &mut Reconciliation, entry: &Entry) -> Result<()> {
    let Some(reference) = &entry.reference else { return Ok(()) };
    let posted_fen = entry.posted_fen(&[Account::Provider]) + entry.posted_fen(&Account::SELLER);
    let stored = tx.peek_required(items::order(&entry.order_id)).await?;
    let order = stored.order();
    let refund = order.refunds().iter().find(|refund| refund.refund_id == *reference);
    let receipt = order.receipt(refund.map_or(reference, |refund| refund.receipt_number()));
    // An uploaded bill is the direct merchant's alone, and an incomplete run may lack the sellers'.
    let is_sellers = receipt.is_some_and(|receipt| receipt.trade.is_some());

    if is_sellers && (run.upload_id.is_some() || run.is_incomplete) {
        return Ok(());
    }
    let number = refund.map_or(reference, |refund| &refund.number);
    let booked_fen = refund
        .map(|refund| -refund.amount_fen)
        .or(receipt.map(|receipt| receipt.received_fen()))
        .unwrap_or(0);
    let mark = tx
        .peek(items::billed(number))
        .await?
        .filter(|mark| mark.date != run.date.0 || mark.fingerprint == run.fingerprint);
    // A refund is in the bill of the day on which it was accepted, which may never have been reconciled.
    let bill_date =
        refund.map_or(run.date.0, |refund| BILL_ZONE.date_of(refund.retried_at.unwrap_or(refund.created_at)));
    let is_expected = bill_date == run.date.0
        || tx.peek(items::reconciliation(bill_date)).await?.is_some_and(|run| run.phase == Phase::Done);
    match mark {
        None if is_expected => {
            report(app, run, Difference::MissingThere { amount_fen: posted_fen.abs() }, number, Some(order))
                .await?
        }
        Some(mark) if refund.is_none() && mark.date == run.date.0 => run.posted_fen += posted_fen,
        _ => {}
    }
    let collected_fen = order.kept_fen() + order.debt_fen() + order.written_off_fen();
    let pairs = [(booked_fen, posted_fen), (order.settled_fee_fen().unwrap_or(collected_fen), collected_fen)];
    if let Some((expected_fen, found_fen)) = pairs.into_iter().find(|(expected, found)| expected != found) {
        report(app, run, Difference::Books { expected_fen, found_fen }, &order.order_id, Some(order)).await?;
    }
    Ok(())
}
