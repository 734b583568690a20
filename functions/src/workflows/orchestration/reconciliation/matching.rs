//! Matches each row of the bill to a payment or refund in our ledger.

use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::effects::Action;
use nightdesk_domain::money::difference::Difference;
use nightdesk_domain::money::provider::PaymentReport;
use nightdesk_domain::orders::reconciliation::{BillRow, Billed, Cursor, Match, Phase, Reconciliation};
use nightdesk_domain::orders::{Order, Receipt, part_of};
use nightdesk_gateways::wechat::bill;
use nightdesk_gateways::wechat::bill::BillLine;

use super::{bills, case_id, marks, report};
use crate::prelude::*;
use crate::workflows::orchestration::provider;
use crate::workflows::{cases, effects};

/// About 200 rows. Even if each opens a case, a step stays well inside its function's time.
const BYTES_PER_STEP: u64 = 64 << 10;

pub async fn step(app: &App, run: &mut Reconciliation, cursor: Cursor) -> Result<Phase> {
    let (lines, next) = bills::slice(app, run, cursor, BYTES_PER_STEP, bill::read).await?;
    let rows: Vec<_> = lines
        .into_iter()
        .filter_map(|line| if let BillLine::Trade { row, .. } = line { Some(row) } else { None })
        .collect();
    let tx = app.snapshot();
    let mut marks = Vec::new();
    rows.iter()
        .filter_map(|row| Order::id_within(&row.payment_id))
        .for_each(|order_id| tx.prefetch(items::order(&order_id)));
    for row in &rows {
        let stored = tx
            .peek_all(Vec::from_iter(
                Order::id_within(&row.payment_id).map(|order_id| items::order(&order_id)),
            ))
            .await?;
        let order = stored.first().map(|order| order.order());
        match_row(app, run, row, order).await?;
        let number = row.number().parse().ok().filter(|_| order.is_some());
        marks.extend(number.map(|number| {
            let trade = order.and_then(|order| order.receipt(&row.payment_id)?.trade);
            let seller_id = trade.map(|trade| {
                if trade.is_operators { Merchant::platform_id() } else { trade.merchant_id.clone() }
            });
            let fee_fen = trade.map(|_| part_of(100, row.fee));
            (Billed { number, date: run.date.0, fingerprint: run.fingerprint, fee_fen }, seller_id)
        }));
    }
    marks::save(app, &marks).await?;
    Ok(next.map_or_else(|| run.next_bill(), |cursor| Phase::Matching { cursor }))
}

async fn match_row(app: &App, run: &mut Reconciliation, row: &BillRow, order: Option<&Order>) -> Result<()> {
    match (row.compare(order), order) {
        (Match::Agrees(paid_at), _) => {
            let is_of_the_day = paid_at.map(|paid_at| run.day().contains(paid_at));
            run.matched_fen += if is_of_the_day == Some(true) { row.amount_fen } else { 0 };
            // If we have it on the other side of midnight, that day's run may have missed it.
            if is_of_the_day == Some(false) || run.differed_before {
                clear_cases_of(app, row).await?;
            }
        }
        (Match::Unconfirmed, Some(order)) => {
            app.commit(|tx| async move {
                effects::schedule(&tx, Action::SyncProvider { order_id: order.order_id.clone() }, tx.now())
            })
            .await?;
        }
        (Match::Missed(difference), Some(order)) => {
            report(app, run, difference, row.number(), Some(order)).await?;
            // An uploaded file can have been edited, so we ask the provider before booking the money.
            if let Some(Receipt { payment, .. }) = order.receipt(&row.payment_id)
                && let PaymentReport::Paid(capture) =
                    app.payment_provider(bills::PROVIDER)?.query(payment.into()).await.map_err(unavailable)?
            {
                provider::apply_capture(app, &order.order_id, &capture).await?;
            }
        }
        (Match::Differs(difference), order) => report(app, run, difference, row.number(), order).await?,
        _ => {}
    }
    Ok(())
}

async fn clear_cases_of(app: &App, row: &BillRow) -> Result<()> {
    let amount_fen = row.amount_fen;
    let differences = [
        Difference::MissingThere { amount_fen },
        Difference::WrongAmount { ours_fen: amount_fen, theirs_fen: amount_fen },
    ];
    app.commit(|tx| async move {
        cases::clear(&tx, differences.map(|difference| case_id(difference, row.number())).into()).await
    })
    .await
}
