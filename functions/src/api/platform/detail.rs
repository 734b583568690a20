use nightdesk_domain::registry::Businesses;

use crate::prelude::*;
use crate::workflows::imports::uploads;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/platform/detail",
        Access::Public,
        "The deployment's name, logo and colour, and what it sells",
    )
    .with_capability(Capability::Files)
    .query(read)
}

#[derive(Serialize, JsonSchema)]
struct PlatformDetail {
    /// Each of these three is null where Nightdesk's own is to be shown.
    name: Option<Text<20>>,
    /// It works for 15 minutes.
    logo_url: Option<String>,
    colour: Option<Text<7>>,
    businesses: Businesses,
    /// Set if the deployment has exactly one venue.
    only_venue_id: Option<Id>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<PlatformDetail> {
    let settings = settings::load(&tx).await?;
    let mut venues = call.app.store.page(&items::venues(None), &Span::first(2)).await?.items;
    Ok(PlatformDetail {
        name: settings.brand.name,
        logo_url: uploads::first_image_url(&call.app, settings.brand.logo_id.as_slice()).await?,
        colour: settings.brand.colour,
        businesses: settings.businesses,
        only_venue_id: venues.pop().filter(|_| venues.is_empty()).map(|venue| venue.venue_id),
    })
}
