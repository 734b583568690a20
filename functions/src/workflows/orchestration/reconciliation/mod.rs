//! One day's reconciliation, in steps that each fit a function and can run twice.

pub mod bills;
mod checking;
mod funds;
mod marks;
mod matching;
mod searching;

use chrono::{NaiveDate, TimeDelta};
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::money::difference::Difference;
use nightdesk_domain::money::ledger::{Account, Cause, Entry};
use nightdesk_domain::orders::reconciliation::{BillKind, Phase, Reconciliation};
use nightdesk_domain::orders::{Order, part_of};

use self::bills::Fetched;
use crate::prelude::*;
use crate::workflows::money::ledger;
use crate::workflows::{imports, outbox, settings};

/// Takes one step, and returns when to take the next.
pub async fn step(app: &App, date: NaiveDate) -> Result<Option<Timestamp>> {
    let before = &app.snapshot().require(items::reconciliation(date)).await?;
    let mut run = before.clone();
    let outcome = match before.phase.clone() {
        Phase::Done | Phase::Failed { .. } => return Ok(None),
        Phase::Fetching if app.now() < run.bill_is_ready_at() => return Ok(Some(run.bill_is_ready_at())),
        Phase::Fetching => loop {
            match bills::fetch(app, &run).await? {
                Fetched::NotReady => return Ok(Some(app.now() + TimeDelta::minutes(30))),
                Fetched::Refused(cause) => break Ok(run.give_up_bill(cause)),
                Fetched::Empty => match run.next_bill() {
                    Phase::Fetching => {}
                    phase => break Ok(phase),
                },
                Fetched::Stored(parts) => {
                    run.parts = parts;
                    break Ok(Phase::Checking { cursor: None });
                }
            }
        },
        Phase::Checking { cursor } => checking::step(app, &mut run, cursor).await,
        Phase::Matching { cursor } if matches!(run.bill, BillKind::Trades(_)) => {
            matching::step(app, &mut run, cursor).await
        }
        Phase::Matching { cursor } => funds::step(app, &mut run, cursor).await,
        Phase::Searching { shard, cursor } => searching::step(app, &mut run, shard, cursor).await,
    };
    run.phase = match outcome {
        Err(Error::Refused(refusal)) if refusal.reason == Reason::BadFile => {
            run.give_up_bill(refusal.message)
        }
        outcome => outcome?,
    };
    let run = &run;
    app.commit(|tx| async move {
        // A duplicate of this step may have finished first, or staff may have started the day again.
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
    let bill_id = Id::new(format!("bill-{}", run.date.0));
    let mut outbox = Outbox::new(tx.now());
    let fees_fen = part_of(100, run.totals.fees) - run.fees_posted_fen;
    if run.phase == Phase::Done && fees_fen != 0 {
        (run.fees_posted_fen, run.entries_posted) = (run.fees_posted_fen + fees_fen, run.entries_posted + 1);
        let postings = [(Account::ProviderFees, fees_fen), (Account::Provider, -fees_fen)];
        // They belong to the day whose payments they were charged on, however late its bill is read.
        let day = settings::load(tx).await?.business_day(run.date.0);
        let at = (day.end - TimeDelta::seconds(1)).min(tx.now());
        let entry = Entry::apart(&bill_id, run.entries_posted, Cause::ProviderFees, postings, at);
        ledger::post_as_of(tx, at, vec![entry], Vec::new()).await?;
    }
    let problem = match &run.phase {
        // Whoever uploads a file sees what is wrong with it. Nobody is watching the daily run.
        Phase::Failed { cause } => Some(cause).filter(|_| run.upload_id.is_none()),
        Phase::Done => run.unread.as_ref().filter(|_| run.is_incomplete),
        _ => None,
    };
    match problem {
        Some(cause) => {
            let case_kind = CaseKind::BillUnreadable { date: run.date, cause: cause.en.clone() };
            outbox.cases.push(Case::of_platform(bill_id, case_kind, tx.now()));
        }
        None => outbox.cleared_cases.extend((run.phase == Phase::Done).then_some(bill_id)),
    }
    tx.put(&run)?;
    outbox::save(tx, outbox).await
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
    let case_kind =
        CaseKind::BillDiffers { date: run.date, reference: reference.chars().take(64).collect(), difference };
    let case = &Case {
        order_id: order.map(|order| order.order_id.clone()),
        ..Case::of_platform(case_id(difference, reference), case_kind, app.now())
    };
    outbox::open_case(app, case).await
}

fn case_id(difference: Difference, reference: &str) -> Id {
    Id::new(format!("bill-{}-{}", difference.name(), imports::id_for(reference)))
}
