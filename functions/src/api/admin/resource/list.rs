use nightdesk_domain::venues::Resource;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/resource/list",
        Access::Staff(Permission::Manage),
        "List a venue's rooms and tables with their set-up",
    )
    .open_to_accountants()
    .query(read)
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<Revised<Resource>>> {
    scopes::venue(&tx, &call, &input.venue_id).await?;
    Ok(places::venue_with_resources(&tx, &input.venue_id).await?.1.into_iter().map(Revised::from).collect())
}
