use nightdesk_domain::ledger::Entry;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/ledger/list",
        Access::Staff(Duty::Own),
        "List a merchant's ledger entries, newest first",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Entry>> {
    scopes::merchant(&tx, &call, &input.merchant_id).await?;
    Ok(call
        .app
        .store
        .page(&items::ledger(&input.merchant_id), &page_span(input.cursor, input.limit)?)
        .await?
        .into())
}
