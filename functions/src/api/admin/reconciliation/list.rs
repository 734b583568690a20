use nightdesk_domain::time::Date;

use crate::prelude::*;
use crate::views::reconciliation::ReconciliationView;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/reconciliation/list",
        Access::Staff(Permission::Administer),
        "List each day's reconciliation, latest first",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    through: Option<Date>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(_: Tx, call: Call, input: Input) -> Result<Paged<ReconciliationView>> {
    let span = Span {
        through: input.through.map(|date| date.0.to_string()),
        ..page_span(input.cursor, input.limit)?
    };
    Ok(Paged::of(call.app.store.page(&items::reconciliations(), &span).await?, |run| {
        ReconciliationView::of(run, call.language)
    }))
}
