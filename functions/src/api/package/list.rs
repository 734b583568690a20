use chrono::TimeDelta;
use nightdesk_domain::time::Date;
use nightdesk_domain::venues::Resource;
use nightdesk_domain::venues::policy::Arrival;
use nightdesk_domain::venues::pricing::{Meter, Package, PackageOffer};
use nightdesk_domain::venues::resource_state::Place;
use nightdesk_domain::venues::sale::{self, Listing};

use crate::prelude::*;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    let summary = "List a venue's packages for a day, each with the rooms and starts at which it can be had and what it saves";
    Endpoint::get("/api/package/list", Access::Public, summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// The day on which the window starts. If left out, today, and any window that is running.
    date: Option<Date>,
    resource_id: Option<Id>,
    /// Only the package of this voucher deal, which need not be in the price list.
    deal_id: Option<Id>,
}

#[derive(Serialize, JsonSchema)]
struct PackageChoice {
    package: Package,
    /// Cheapest first. Empty if it cannot be had that day.
    rooms: Vec<PackageRoom>,
}

#[derive(Serialize, JsonSchema)]
struct PackageRoom {
    resource_id: Id,
    name: Name,
    resource_type: Option<Name>,
    capacity: u32,
    /// For the first of `stays`. A voucher pays for the package's part of it.
    price_fen: Fen,
    /// Against the hourly rates.
    saving_fen: Fen,
    deposit_fen: Fen,
    /// Soonest first.
    stays: Vec<PackageStay>,
}

/// Book it as any other stay. It then gets the package's price.
#[derive(Serialize, JsonSchema)]
struct PackageStay {
    arrival: Arrival,
    start: Timestamp,
    minutes: u32,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<PackageChoice>> {
    let now = tx.now();
    let (venue, mut resources) = places::venue_with_resources(&tx, &input.venue_id).await?;
    resources.retain(|resource| input.resource_id.as_ref().is_none_or(|id| *id == resource.resource_id));
    let packages = match &input.deal_id {
        Some(deal_id) => {
            Vec::from_iter(tx.peek_required(items::deal(&input.venue_id, deal_id)).await?.package)
        }
        None => venue.prices.packages.clone(),
    };
    resources.retain(|_| !packages.is_empty());
    let day = venue.time_zone.day(input.date.map_or(venue.time_zone.date_of(now), |date| date.0));
    let period = Interval::new(day.start, sale::horizon(day.end + TimeDelta::days(1)).end);
    let places = places::browse(&call.app, &resources, period).await?;

    let choice = |package: Package| {
        let room = |(resource, place): (&Resource, &Place)| {
            let mut offers = venue.prices.offers_of(&package, venue.time_zone, &resource.resource_type, day);
            offers.retain(|offer| {
                day.contains(offer.window.start) || (day.contains(now) && offer.window.contains(now))
            });
            let room = room(&Listing::new(&venue, resource, period), place, &offers, now)?;
            Some(room).filter(|room| room.saving_fen > 0 || input.deal_id.is_some())
        };
        let mut rooms = Vec::from_iter(resources.iter().zip(&places).filter_map(room));
        rooms.sort_by_key(|room| room.price_fen);
        PackageChoice { package, rooms }
    };
    Ok(packages.into_iter().map(choice).collect())
}

fn room(
    listing: &Listing<'_>,
    place: &Place,
    offers: &[PackageOffer],
    now: Timestamp,
) -> Option<PackageRoom> {
    let stays = Vec::from_iter(offers.iter().flat_map(|offer| listing.stays_for(offer, place, now)));
    let (_, first) = *stays.first()?;
    let meter = listing.meter_from(first.start);
    let price_fen = meter.quote(&[first]).total_fen;
    let stay = |(arrival, stay): (_, Interval)| PackageStay {
        arrival,
        start: stay.start,
        minutes: stay.length().num_minutes() as u32,
    };
    let Resource { resource_id, name, resource_type, capacity, .. } = listing.resource.clone();
    Some(PackageRoom {
        resource_id,
        name,
        resource_type,
        capacity,
        price_fen,
        saving_fen: Meter { offers: Vec::new(), ..meter }.quote(&[first]).total_fen - price_fen,
        deposit_fen: listing.policy.deposit_fen,
        stays: stays.into_iter().map(stay).collect(),
    })
}
