use nightdesk_domain::venues::pricing::QuoteLine;
use nightdesk_domain::venues::sale::{self, Listing};

use crate::prelude::*;
use crate::workflows::venues::places;
use crate::workflows::visits::booking;

pub fn endpoint() -> Function {
    let summary = "List the rooms that can be reserved for a time, smallest first";
    Endpoint::get("/api/reservation/search", Access::Public, summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// From now if left out.
    start: Option<Moment>,
    minutes: u32,
    party_size: Option<u32>,
    /// A reservation that is being rescheduled, whose own time counts as free.
    order_id: Option<Id>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Offer {
    resource_id: Id,
    name: Name,
    resource_type: Option<Name>,
    capacity: u32,
    price_fen: Fen,
    lines: Vec<QuoteLine>,
    /// What the minimum spend adds to the lines.
    top_up_fen: Fen,
    /// Paid on top of the price, and returned at the end. Good standing lowers it.
    deposit_fen: Fen,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Offer>> {
    let stay = sale::stay(input.start.map_or(sale::start_now(tx.now()), |start| start.0), input.minutes)?;
    let (venue, mut resources) = places::venue_with_resources(&tx, &input.venue_id).await?;
    resources.retain(|resource| resource.capacity >= input.party_size.unwrap_or(1));
    resources.sort_by_key(|resource| resource.capacity);
    let places = places::browse(&call.app, &resources, sale::horizon(stay.start)).await?;

    let demand = booking::demand(&call.app, &tx, &venue, stay).await?;
    let offers = resources.iter().zip(&places).filter_map(|(resource, place)| {
        let mut listing = Listing::new(&venue, resource, stay);
        listing.demand = demand;
        listing.moving = input.order_id.clone();
        listing.check_reservation(stay, place, tx.now()).ok()?;
        let quote = listing.meter_from(stay.start).quote(&[stay]);
        Some(Offer {
            resource_id: resource.resource_id.clone(),
            name: resource.name.clone(),
            resource_type: resource.resource_type.clone(),
            capacity: resource.capacity,
            price_fen: quote.total_fen,
            lines: quote.lines,
            top_up_fen: quote.top_up_fen,
            deposit_fen: listing.policy.deposit_fen,
        })
    });
    Ok(offers.collect())
}
