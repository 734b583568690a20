use chrono::TimeDelta;
use nightdesk_domain::effects::Action;
use nightdesk_domain::money::ledger::Entry;
use nightdesk_domain::money::statement::{Earner, LastStatement, Statement};
use nightdesk_domain::time::Date;

use crate::prelude::*;
use crate::workflows::statements::{self, StatementView};
use crate::workflows::{effects, settings};

/// Far longer than an entry takes to be committed and listed.
const SETTLING: TimeDelta = TimeDelta::minutes(10);

pub fn endpoint() -> Function {
    let summary =
        "Issue a statement that you pay, from the end of its earner's last one through a business day";
    Endpoint::post("/api/admin/statement/issue", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    earner: Earner,
    through: Date,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<StatementView> {
    let earner = input.earner;
    statements::require_payer(&call, &earner)?;
    let refuse = |cause| Err(Reason::WrongState.saying(cause).into());
    tx.prefetch(items::last_statement(&earner));
    let settings = settings::load(&tx).await?;
    let end = settings.business_day(input.through.0).end;
    if tx.now() < end + SETTLING {
        return refuse(phrase!(
            "A statement can be issued 10 minutes after its last day has ended.",
            "结算单须在截止日结束 10 分钟后出具。"
        ));
    }
    let (start, first_day, carried_fen) = match tx.get(items::last_statement(&earner)).await? {
        Some(last) => {
            let last = tx.require(items::statement(&last.statement_id)).await?;
            if last.period.end == end {
                return Ok(StatementView::of(last, &settings));
            }
            if end < last.period.end || last.issued_at.is_none() {
                return refuse(phrase!(
                    "The last statement reaches further, or is still being added up.",
                    "上一期结算单的截止日更晚，或仍在生成中。"
                ));
            }
            let first_day = last.days(|at| settings.business_date(at)).1.0 + TimeDelta::days(1);
            (last.period.end, first_day, last.carried_forward_fen())
        }
        None => {
            let start = first_earned_at(&call.app, &earner).await?.min(end - TimeDelta::seconds(1));
            (start, settings.business_date(start), 0)
        }
    };
    let statement = Statement {
        statement_id: tx.new_id(),
        earner: earner.clone(),
        period: Interval::new(start, end),
        first_day: Some(Date(first_day).min(input.through)),
        last_day: Some(input.through),
        carried_fen,
        held_back_fen: 0,
        postings_fen: Default::default(),
        entries: 0,
        issued_at: None,
        payout: None,
        cursor: None,
    };
    tx.put(&statement)?;
    call.audit(&tx, statements::scope_of(&earner).as_ref(), &statement.statement_id, None)?;
    tx.put(&LastStatement { earner, statement_id: statement.statement_id.clone() })?;
    effects::schedule(
        &tx,
        Action::DraftStatement { statement_id: statement.statement_id.clone() },
        tx.now(),
    )?;
    Ok(StatementView::of(statement, &settings))
}

async fn first_earned_at(app: &App, earner: &Earner) -> Result<Timestamp> {
    // A worker's list has what every payer owes them.
    let is_theirs =
        |entry: &&Entry| earner.worker_id().is_none() || earner.postings_in(entry).next().is_some();
    let mut span = Span::first(1);
    loop {
        let page = app.store.page(&items::earnings(earner), &span).await?;
        if let Some(first) = page.items.iter().find(is_theirs) {
            return Ok(first.at);
        }
        span = Span {
            cursor: Some(page.next.ok_or_else(|| Refusal::not_found("earnings"))?),
            ..Span::first(500)
        };
    }
}
