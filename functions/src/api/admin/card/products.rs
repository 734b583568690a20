use nightdesk_domain::cards::CardProduct;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "List the cards of a venue's merchant, on sale or not";
    Endpoint::get("/api/admin/card/products", Access::Staff(Permission::Manage), summary).query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<Revised<CardProduct>>> {
    let list = items::card_products(&scopes::venue(&tx, &call, &input.venue_id).await?.merchant_id);
    Ok(Paged::of(call.app.store.page(&list, &page_span(input.cursor, input.limit)?).await?, Revised::from))
}
