use nightdesk_domain::cards::CardProduct;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "List the hour cards and period cards that are on sale at a venue";
    Endpoint::get("/api/card/products", Access::Public, summary).query(read)
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<CardProduct>> {
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    let products = call.app.store.all(&items::card_products(&venue.merchant_id), Span::default()).await?;
    Ok(products.into_iter().filter(|product| product.is_sold_at(&venue.venue_id)).collect())
}
