use nightdesk_domain::vouchers::Deal;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "List a venue's deals, each with what its vouchers buy";
    Endpoint::get("/api/admin/voucher/deals", Access::Staff(Permission::Manage), summary).query(read)
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<Revised<Deal>>> {
    scopes::venue(&tx, &call, &input.venue_id).await?;
    Ok(call
        .app
        .store
        .all(&items::deals(&input.venue_id), Span::default())
        .await?
        .into_iter()
        .map(Revised::from)
        .collect())
}
