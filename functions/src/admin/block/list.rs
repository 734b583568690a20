use nightdesk_domain::venue::Block;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/block/list",
        Access::Staff(Duty::Manage),
        "List a resource's maintenance blocks, latest first",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Block>> {
    scopes::resource(&tx, &call, &input.resource_id).await?;
    Ok(call
        .app
        .store
        .page(&items::blocks(&input.resource_id), &page_span(input.cursor, input.limit)?)
        .await?
        .into())
}
