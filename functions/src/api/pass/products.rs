use nightdesk_domain::classes::PassProduct;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/pass/products", Access::Public, "List the passes that are on sale at a venue")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<PassProduct>> {
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    let products = call.app.store.all(&items::pass_products(&venue.merchant_id), Span::default()).await?;
    Ok(products.into_iter().filter(|product| product.on_sale).collect())
}
