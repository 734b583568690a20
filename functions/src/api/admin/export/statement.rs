use nightdesk_domain::money::ledger::Entry;
use nightdesk_domain::time::Date;

use crate::prelude::*;
use crate::workflows::money::reports::{self, CSV};
use crate::workflows::{settings, statements};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/export/statement",
        Access::Staff(Permission::Own),
        "The entries that make up a statement, as CSV",
    )
    .open_to_accountants()
    .download(CSV, write)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    statement_id: Id,
    /// These two take some business days of a statement that is too long for one file.
    from: Option<Date>,
    through: Option<Date>,
}

async fn write(call: Call, input: Input) -> Result<String> {
    let tx = call.app.snapshot();
    let statement = tx.peek_required(items::statement(&input.statement_id)).await?;
    call.authorize(statements::scope_of(&statement.earner).as_ref(), "statement")?;
    let settings = settings::load(&tx).await?;
    let mut period = statement.period;
    period.start = input
        .from
        .map_or(period.start, |from| settings.business_day(from.0).start.clamp(period.start, period.end));
    period.end = input
        .through
        .map_or(period.end, |through| settings.business_day(through.0).end.clamp(period.start, period.end));
    let is_theirs =
        |entry: &Entry| period.contains(entry.at) && statement.earner.postings_in(entry).next().is_some();
    let span = items::during(if period.start < period.end { period } else { statement.period });
    let entries =
        reports::for_export(&call.app, &items::earnings(&statement.earner), span, is_theirs).await?;
    reports::ledger_sheet(&tx, &entries).await
}
