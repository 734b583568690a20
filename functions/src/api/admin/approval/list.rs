use nightdesk_domain::accounts::approval::Approval;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/approval/list",
        Access::Staff(Permission::Manage),
        "List managers' requests, newest first",
    )
    .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
    /// Those that wait, if left out.
    #[serde(default)]
    decided: bool,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Approval>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    let span = page_span(input.cursor, input.limit)?;
    Ok(call.app.store.page(&items::approvals(scope.as_ref(), input.decided), &span).await?.into())
}
