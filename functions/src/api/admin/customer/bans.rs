use nightdesk_domain::accounts::ban::Ban;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "List the customers who are banned from this venue's chain, latest first";
    Endpoint::get("/api/admin/customer/bans", Access::Staff(Permission::Manage), summary).query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<Ban>> {
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    Ok(call
        .app
        .store
        .page(&items::bans(&venue.merchant_id), &page_span(input.cursor, input.limit)?)
        .await?
        .into())
}
