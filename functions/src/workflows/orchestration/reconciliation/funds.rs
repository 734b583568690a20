//! Matches shares, subsidies and transfers in a bill of funds, and books what was settled to the bank.

use nightdesk_domain::money::difference::Difference;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::orders::reconciliation::{Billed, Cursor, FundsKind, FundsRow, Phase, Reconciliation};
use nightdesk_domain::orders::{MovementState, Order};
use nightdesk_gateways::wechat::funds_bill;

use super::{bills, marks, report};
use crate::prelude::*;
use crate::workflows::imports;
use crate::workflows::money::ledger;

/// About 200 rows.
const BYTES_PER_STEP: u64 = 48 << 10;

pub async fn step(app: &App, run: &mut Reconciliation, cursor: Cursor) -> Result<Phase> {
    let (rows, next) = bills::slice(app, run, cursor, BYTES_PER_STEP, funds_bill::read).await?;
    let mut seen = Vec::new();
    for row in rows.iter().flatten() {
        run.count_funds(row);
        let ours_fen = match (row.kind, Order::id_within(&row.number)) {
            (FundsKind::Withdrawal, _) => {
                let at = run.day().end - chrono::TimeDelta::seconds(1);
                app.commit(|tx| book_withdrawal(tx, row, at)).await?;
                continue;
            }
            (_, None) => None,
            (FundsKind::Transfer, Some(statement_id)) => {
                transfer_fen(app, &statement_id, &row.number).await?.map(|fen| -fen)
            }
            (FundsKind::Share | FundsKind::Subsidy, Some(order_id)) => {
                movement_fen(app, &order_id, &row.number).await?
            }
        };
        let theirs_fen = row.amount_fen.abs();
        match ours_fen {
            None => {
                report(app, run, Difference::MissingHere { amount_fen: theirs_fen }, &row.number, None)
                    .await?
            }
            Some(ours_fen) if ours_fen != row.amount_fen => {
                report(
                    app,
                    run,
                    Difference::WrongAmount { ours_fen: ours_fen.abs(), theirs_fen },
                    &row.number,
                    None,
                )
                .await?
            }
            Some(_) => {}
        }
        let mark = |number| Billed { number, date: run.date.0, fingerprint: run.fingerprint, fee_fen: None };
        seen.extend(
            row.number.parse().ok().filter(|_| ours_fen.is_some()).map(|number| (mark(number), None)),
        );
    }
    marks::save(app, &seen).await?;
    Ok(next.map_or_else(|| run.next_bill(), |cursor| Phase::Matching { cursor }))
}

/// One that we are still asking about counts, since the answer will book it.
async fn movement_fen(app: &App, order_id: &Id, number: &str) -> Result<Option<Fen>> {
    let Some(order) = app.store.get(items::order(order_id)).await? else { return Ok(None) };
    let movement = order.order().movement(number).map(|(_, movement)| movement);
    let movement =
        movement.filter(|movement| matches!(movement.state, MovementState::Made | MovementState::Pending));
    Ok(movement.map(|movement| movement.to_platform_fen()))
}

async fn transfer_fen(app: &App, statement_id: &Id, number: &str) -> Result<Option<Fen>> {
    let Some(statement) = app.store.get(items::statement(statement_id)).await? else { return Ok(None) };
    if statement.transfer_number().as_deref() == Some(number) && statement.is_transfer_standing() {
        return Ok(Some(statement.attempt_fen()));
    }
    let entries = app.store.all(&items::entries_of(statement_id), Span::default()).await?;
    let entry = entries.iter().find(|entry| entry.reference.as_deref() == Some(number));
    Ok(entry.map(|entry| entry.posted_fen(&[Account::PaidOut])))
}

/// Its entry is named after WeChat's number, so a second run books nothing.
async fn book_withdrawal(tx: Tx, row: &FundsRow, at: Timestamp) -> Result<()> {
    let subject_id =
        Id::new(format!("withdrawal-{}", imports::id_for(&format!("{} {}", row.number, row.amount_fen))));
    let postings = [(Account::Provider, row.amount_fen), (Account::Bank, -row.amount_fen)];
    let entry = Entry::apart(&subject_id, 1, Cause::Withdrawn, postings, at);
    if tx.get(nightdesk_store::Item::key(&entry)).await?.is_some() {
        return Ok(());
    }
    ledger::post_as_of(&tx, at, vec![entry], Vec::new()).await
}
