use nightdesk_domain::cases::complaint::Complaint;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary =
        "List complaints, or reports of players: waiting ones oldest first, answered ones newest first";
    Endpoint::get("/api/admin/complaint/list", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
    /// Reports are the platform's, so other scopes have none.
    #[serde(default)]
    reports: bool,
    #[serde(default)]
    answered: bool,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Complaint>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let span = Span { newest_first: input.answered, ..page_span(input.cursor, input.limit)? };
    Ok(call
        .app
        .store
        .page(&items::complaints(scope.as_ref(), input.reports, input.answered), &span)
        .await?
        .into())
}
