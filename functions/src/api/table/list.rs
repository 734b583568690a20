use crate::prelude::*;
use crate::views::table::TableView;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    Endpoint::get("/api/table/list", Access::Public, "List a venue's rooms and tables, with their status now")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<TableView>> {
    let (_, resources) = places::venue_with_resources(&tx, &input.venue_id).await?;
    let places = places::browse(&call.app, &resources, Interval::new(tx.now(), tx.now())).await?;
    Ok(resources
        .iter()
        .zip(&places)
        .map(|(resource, place)| TableView::of(resource, place, tx.now()))
        .collect())
}
