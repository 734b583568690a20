use super::set_up;
use super::set_up::VenueSetUp;
use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get("/api/admin/venue/detail", Access::Staff(Permission::Manage), "Read a venue's set-up")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<VenueSetUp> {
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    let resources = set_up::resources(&tx, &venue).await?;
    Ok(VenueSetUp::of(venue, &resources))
}
