use std::collections::BTreeMap;

use crate::prelude::*;
use crate::workflows::imports::uploads;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/venue/photos",
        Access::Public,
        "Links to the photos of a venue, and of its rooms and tables",
    )
    .with_capability(Capability::Files)
    .query(read)
}

/// The links work for 15 minutes, and are in the order of the photos' ids in the venue's set-up.
#[derive(Serialize, JsonSchema)]
struct VenuePhotos {
    urls: Vec<String>,
    /// Only those that have any.
    by_resource: BTreeMap<Id, Vec<String>>,
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<VenuePhotos> {
    let (venue, resources) = places::venue_with_resources(&tx, &input.venue_id).await?;
    let mut by_resource = BTreeMap::new();
    for resource in resources.into_iter().filter(|resource| !resource.photos.is_empty()) {
        by_resource.insert(resource.resource_id, uploads::image_urls(&call.app, &resource.photos).await?);
    }
    Ok(VenuePhotos { urls: uploads::image_urls(&call.app, &venue.profile.photos).await?, by_resource })
}
