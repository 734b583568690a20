//! One day's reconciliation, in steps that each fit a function and can run twice.

use chrono::{NaiveDate, TimeDelta};
use nightdesk_domain::case::{Case, Matter};
use nightdesk_domain::effect::Action;
use nightdesk_domain::ledger::{Account, Cause, Entry};
use nightdesk_domain::order::{Order, part_of};
use nightdesk_domain::outbox::Outbox;
use nightdesk_domain::provider::PaymentReport;
use nightdesk_domain::reconciliation::{
    BILL_ZONE, BillRow, Billed, Cursor, Difference, Match, Phase, Reconciliation,
};
use nightdesk_gateways::wechat::bill::BillLine;

use super::{bills, imports, outbox, provider};
use crate::prelude::*;

const CHECK_BYTES: u64 = 1 << 20;
/// About 200 rows. Even if each opens a case, a step stays well inside its function's time.
const MATCH_BYTES: u64 = 64 << 10;
const ENTRIES_PER_STEP: u32 = 200;

/// Takes one step, and says when to take the next.
pub async fn step(app: &App, date: NaiveDate) -> Result<Option<Instant>> {
    let before = &app.snapshot().require(items::reconciliation(date)).await?;
    let mut run = before.clone();
    let outcome = match before.phase.clone() {
        Phase::Done | Phase::Failed { .. } => return Ok(None),
        Phase::Fetching if app.now() < run.bill_is_ready_at() => return Ok(Some(run.bill_is_ready_at())),
        Phase::Fetching => match bills::fetch(app, &run).await {
            Ok(None) => return Ok(Some(app.now() + TimeDelta::minutes(30))),
            Ok(Some(parts)) if parts.is_empty() => Ok(Phase::Searching { lane: 0, cursor: None }),
            Ok(Some(parts)) => {
                run.parts = parts;
                Ok(Phase::Checking { cursor: None })
            }
            Err(error) => Err(error),
        },
        Phase::Checking { cursor } => check(app, &mut run, cursor).await,
        Phase::Matching { cursor } => match_rows(app, &mut run, cursor).await,
        Phase::Searching { lane, cursor } => search(app, &mut run, lane, cursor).await,
    };
    run.phase = match outcome {
        Err(Error::Refused(refusal)) if refusal.reason == Reason::BadFile => {
            Phase::Failed { cause: refusal.message }
        }
        outcome => outcome?,
    };
    let run = &run;
    app.commit(|tx| async move {
        // A twin of this step may have finished first, or staff may have started the day again.
        if tx.get(items::reconciliation(date)).await?.as_ref() == Some(before) {
            save(&tx, run.clone()).await
        } else {
            Ok(())
        }
    })
    .await?;
    Ok(Some(app.now()))
}

async fn save(tx: &Tx, mut run: Reconciliation) -> Result<()> {
    let (bill_id, mut outbox) = (Id::new(format!("bill-{}", run.date.0)), Outbox::new(tx.now()));
    let fees_fen = part_of(100, run.totals.fees) - run.fees_posted_fen;
    match &run.phase {
        Phase::Done if fees_fen != 0 => {
            (run.fees_posted_fen, run.entries_posted) =
                (run.fees_posted_fen + fees_fen, run.entries_posted + 1);
            let postings = [(Account::ProviderFees, fees_fen), (Account::Provider, -fees_fen)];
            outbox.entries.push(Entry::apart(
                &bill_id,
                run.entries_posted,
                Cause::ProviderFees,
                postings,
                tx.now(),
            ));
        }
        // Whoever uploads a file sees what is wrong with it. Nobody is watching the daily run.
        Phase::Failed { cause } if run.upload_id.is_none() => {
            outbox.cases.push(Case::of_platform(
                bill_id.clone(),
                Matter::BillUnreadable { date: run.date, cause: cause.en.clone() },
                tx.now(),
            ));
        }
        _ => {}
    }
    outbox.cleared_cases.extend((run.phase == Phase::Done).then_some(bill_id));
    tx.put(&run)?;
    outbox::save(tx, outbox).await
}

async fn check(app: &App, run: &mut Reconciliation, cursor: Option<Cursor>) -> Result<Phase> {
    let layout = match run.layout.clone() {
        Some(layout) => layout,
        None => run.layout.insert(bills::layout(app, &run.parts[0]).await?).clone(),
    };
    let start = Cursor { part: 0, at: layout.first_row };
    let (lines, next) = bills::slice(app, run, cursor.unwrap_or(start), CHECK_BYTES).await?;
    for line in lines {
        match line {
            BillLine::Trade { row, dates } => {
                run.count(&row);
                run.rows_of_the_day += u32::from(dates.contains(&run.date.0));
            }
            BillLine::Summary { rows } if rows != run.totals.rows => {
                let found = run.totals.rows;
                let cause = phrase!(
                    "The file has {found} rows, and its summary says {rows}.",
                    "文件有 {found} 行明细，但汇总为 {rows} 笔。"
                );
                return Err(Reason::BadFile.saying(cause).into());
            }
            BillLine::Summary { .. } => run.has_summary = true,
            BillLine::SummaryHeader => {}
        }
    }
    if next.is_none() && !run.has_summary {
        let cause = phrase!(
            "The file ends before its summary (`总交易单数`), so it may have been cut short.",
            "文件缺少末尾的汇总（`总交易单数`），可能不完整。"
        );
        return Err(Reason::BadFile.saying(cause).into());
    }
    if next.is_none() && run.totals.rows > 0 && run.rows_of_the_day == 0 {
        let date = run.date.0;
        return Err(Reason::BadFile
            .saying(phrase!(
                "No row's `交易时间` is a time on {date}.",
                "没有任何一行的 `交易时间` 属于 {date}。"
            ))
            .into());
    }
    Ok(if next.is_some() { Phase::Checking { cursor: next } } else { Phase::Matching { cursor: start } })
}

async fn match_rows(app: &App, run: &mut Reconciliation, cursor: Cursor) -> Result<Phase> {
    let (lines, next) = bills::slice(app, run, cursor, MATCH_BYTES).await?;
    let rows: Vec<_> = lines
        .into_iter()
        .filter_map(|line| if let BillLine::Trade { row, .. } = line { Some(row) } else { None })
        .collect();
    let (tx, mut marks) = (app.snapshot(), Vec::new());
    rows.iter()
        .filter_map(|row| Order::id_within(&row.payment_id))
        .for_each(|order_id| tx.want(items::order(&order_id)));
    for row in &rows {
        let stored = tx
            .peek_all(Vec::from_iter(
                Order::id_within(&row.payment_id).map(|order_id| items::order(&order_id)),
            ))
            .await?;
        let order = stored.first().map(|order| order.order());
        match_row(app, run, row, order).await?;
        let number = row.number().parse().ok().filter(|_| order.is_some());
        marks.extend(number.map(|number| Billed { number, date: run.date.0, fingerprint: run.fingerprint }));
    }
    for some in marks.chunks(100) {
        app.commit(|tx| async move {
            tx.peek_all(some.iter().map(|mark| items::billed(&mark.number)).collect()).await?;
            some.iter().try_for_each(|mark| tx.put(mark))
        })
        .await?;
    }
    Ok(next.map_or(Phase::Searching { lane: 0, cursor: None }, |cursor| Phase::Matching { cursor }))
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
                outbox::schedule(&tx, Action::SyncProvider { order_id: order.order_id.clone() }, tx.now())
            })
            .await?;
        }
        (Match::Missed(difference), Some(order)) => {
            report(app, run, difference, row.number(), Some(order)).await?;
            // A file can be edited, so the money is booked on the provider's own word.
            if let PaymentReport::Paid(capture) =
                app.wechat()?.payments.query(&row.payment_id).await.map_err(unavailable)?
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
        let cleared_cases = differences.map(|difference| case_id(difference, row.number())).into();
        outbox::save(&tx, Outbox { cleared_cases, ..Outbox::new(tx.now()) }).await
    })
    .await
}

async fn search(app: &App, run: &mut Reconciliation, lane: usize, cursor: Option<String>) -> Result<Phase> {
    let lanes = items::provider_entries();
    let page = app
        .store
        .page(&lanes[lane], &Span { cursor, limit: Some(ENTRIES_PER_STEP), ..items::during(run.day()) })
        .await?;
    let tx = app.snapshot();
    for entry in &page.items {
        tx.want(items::order(&entry.order_id));
        entry.reference.iter().for_each(|reference| tx.want(items::billed(reference)));
    }
    for entry in &page.items {
        search_for(app, &tx, run, entry).await?;
    }
    if page.next.is_some() || lane + 1 < lanes.len() {
        return Ok(Phase::Searching { lane: lane + usize::from(page.next.is_none()), cursor: page.next });
    }
    // A payment with no ledger entry, or a row that is in the bill twice, shows only here.
    if run.totals.differences == 0 && run.matched_fen != run.posted_fen {
        let difference = Difference::Books { expected_fen: run.matched_fen, found_fen: run.posted_fen };
        report(app, run, difference, &run.date.0.to_string(), None).await?;
    }
    Ok(Phase::Done)
}

async fn search_for(app: &App, tx: &Tx, run: &mut Reconciliation, entry: &Entry) -> Result<()> {
    let (Some(reference), Some(&posted_fen)) = (&entry.reference, entry.postings_fen.get(&Account::Provider))
    else {
        return Ok(());
    };
    let stored = tx.peek_required(items::order(&entry.order_id)).await?;
    let order = stored.order();
    let refund = order.refunds().iter().find(|refund| refund.refund_id == *reference);
    let number = refund.map_or(reference, |refund| &refund.number);
    let booked_fen = refund
        .map(|refund| -refund.amount_fen)
        .or(order.payment(reference).map(|payment| payment.received_fen()))
        .unwrap_or(0);

    let mark = tx
        .peek(items::billed(number))
        .await?
        .filter(|mark| mark.date != run.date.0 || mark.fingerprint == run.fingerprint);
    // A refund is in the bill of the day on which it was accepted, which may never have been reconciled.
    let bill_date = refund.map_or(run.date.0, |refund| BILL_ZONE.date_of(refund.created_at));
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

/// The case is named after the difference, so a second run opens none.
async fn report(
    app: &App,
    run: &mut Reconciliation,
    difference: Difference,
    reference: &str,
    order: Option<&Order>,
) -> Result<()> {
    run.totals.differences += 1;
    let matter =
        Matter::BillDiffers { date: run.date, reference: reference.chars().take(64).collect(), difference };
    let case = &Case {
        order_id: order.map(|order| order.order_id.clone()),
        ..Case::of_platform(case_id(difference, reference), matter, app.now())
    };
    outbox::open_case(app, case).await
}

fn case_id(difference: Difference, reference: &str) -> Id {
    Id::new(format!("bill-{}-{}", difference.name(), imports::id_for(reference)))
}
