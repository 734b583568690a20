use nightdesk_domain::device::Device;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get("/api/admin/device/list", Access::Staff(Duty::Manage), "List a venue's devices").query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Device>> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    Ok(call.app.store.page(&items::devices_at(&scope), &page_span(input.cursor, input.limit)?).await?.into())
}
