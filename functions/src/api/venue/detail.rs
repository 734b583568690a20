use crate::prelude::*;
use crate::views::venue::PublicVenue;

pub fn endpoint() -> Function {
    Endpoint::get("/api/venue/detail", Access::Public, "Read a venue's hours, prices and terms").query(read)
}

async fn read(tx: Tx, _: Call, input: VenueInput) -> Result<PublicVenue> {
    Ok(tx.require(items::venue(&input.venue_id)).await?.into())
}
