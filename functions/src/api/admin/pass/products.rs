use nightdesk_domain::classes::PassProduct;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "List the passes of a venue's merchant, on sale or not";
    Endpoint::get("/api/admin/pass/products", Access::Staff(Permission::Manage), summary).query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<Revised<PassProduct>>> {
    let merchant_id = scopes::venue(&tx, &call, &input.venue_id).await?.merchant_id;
    Ok(Paged::of(
        call.app
            .store
            .page(&items::pass_products(&merchant_id), &page_span(input.cursor, input.limit)?)
            .await?,
        Revised::from,
    ))
}
