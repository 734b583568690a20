use nightdesk_domain::audit_log::AuditRecord;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get("/api/admin/audit/list", Access::Staff(Duty::Manage), "List what staff did, newest first")
        .query(read)
}

/// With neither a venue nor a merchant, your own scope.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<AuditRecord>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    Ok(call
        .app
        .store
        .page(&items::audit_log(scope.as_ref()), &page_span(input.cursor, input.limit)?)
        .await?
        .into())
}
