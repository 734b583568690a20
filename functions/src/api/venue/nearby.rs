use nightdesk_domain::geo::{CoordinateSystem, Position};
use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::workflows::imports::uploads;
use crate::workflows::venues::nearby;

pub fn endpoint() -> Function {
    Endpoint::get("/api/venue/nearby", Access::Public, "List the 50 venues nearest to a point")
        .with_capability(Capability::Files)
        .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    latitude: f64,
    longitude: f64,
    system: CoordinateSystem,
    /// At most 15,000, which is also the default.
    radius_metres: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct NearbyVenue {
    venue_id: Id,
    name: Name,
    address: Option<Text<200>>,
    position: Position,
    distance_metres: u32,
    /// It works for 15 minutes.
    photo_url: Option<String>,
}

async fn read(_: Tx, call: Call, input: Input) -> Result<Paged<NearbyVenue>> {
    let here = Position { latitude: input.latitude, longitude: input.longitude, system: input.system };
    here.validate()?;
    let radius = input.radius_metres.unwrap_or(Position::SEARCH_METRES);
    within("radius_metres", radius, 1..=Position::SEARCH_METRES)?;

    let cells = here
        .cells_within(radius, Position::WIDE_CELLS)
        .iter()
        .map(|cell| items::venues_in_cell(cell))
        .collect();
    let mut nearby = Vec::new();
    for venue in nearby::find(&call.app, cells, &here, radius, 50).await? {
        let Some(position) = venue.position.filter(|there| here.metres_to(there) <= radius) else { continue };
        nearby.push(NearbyVenue {
            venue_id: venue.venue_id,
            name: venue.name,
            address: venue.address,
            position,
            distance_metres: here.metres_to(&position),
            photo_url: uploads::first_image_url(&call.app, &venue.profile.photos).await?,
        });
    }
    nearby.sort_by_key(|venue| venue.distance_metres);
    Ok(nearby.into_iter().collect())
}
