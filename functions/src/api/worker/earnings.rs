use chrono::{Datelike, TimeDelta};
use nightdesk_domain::money::ledger::{Cause, Entry};
use nightdesk_domain::money::statement::Earner;

use crate::prelude::*;
use crate::workflows::home_services::workers;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    let summary = "See what you have earned, as statements pay it: jobs, cancellation fees and bonuses";
    Endpoint::get("/api/worker/earnings", Access::Worker, summary).query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Earnings {
    /// By business days, as is the month.
    today_fen: Fen,
    month_fen: Fen,
    /// What is on no statement yet.
    since_statement_fen: Fen,
    /// Newest first.
    items: Vec<Earning>,
    /// Pass it as `cursor` for the next page. Only null means that the list has ended.
    next: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Earning {
    order_id: Id,
    at: Timestamp,
    cause: Cause,
    /// Below zero for what a refund or an open claim takes back.
    amount_fen: Fen,
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Earnings> {
    let earner = Earner::Worker(call.user_id()?.clone());
    tx.prefetch(items::settings());
    tx.prefetch(items::last_statement(&earner));
    workers::calling(&tx, &call).await?;
    let (stated_until, held_back_fen) = match tx.peek(items::last_statement(&earner)).await? {
        Some(last) => {
            let statement = tx.peek_required(items::statement(&last.statement_id)).await?;
            (statement.period.end, statement.held_back_fen)
        }
        None => (Timestamp::UNIX_EPOCH, 0),
    };
    let settings = settings::load(&tx).await?;
    let today = settings.business_date(tx.now());
    let month_start = settings.business_day(today - TimeDelta::days(today.day0().into())).start;

    let list = items::earnings(&earner);
    let page = call.app.store.page(&list, &page_span(input.cursor, input.limit)?).await?;
    let recent = Span { from: Some(items::position(stated_until.min(month_start))), ..Span::default() };
    let recent = call.app.store.all(&list, recent).await?;
    let income_fen = |entry: &Entry| -earner.postings_in(entry).map(|(_, fen)| fen).sum::<Fen>();
    let since =
        |start: Timestamp| recent.iter().filter(|entry| start <= entry.at).map(income_fen).sum::<Fen>();
    let earnings = page.items.into_iter().map(|entry| Earning {
        amount_fen: income_fen(&entry),
        order_id: entry.order_id,
        at: entry.at,
        cause: entry.cause,
    });
    Ok(Earnings {
        today_fen: since(settings.business_day(today).start),
        month_fen: since(month_start),
        since_statement_fen: held_back_fen + since(stated_until),
        items: earnings.collect(),
        next: page.next,
    })
}
