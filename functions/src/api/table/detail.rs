use nightdesk_domain::venues::policy::{Arrival, Policy};
use nightdesk_domain::venues::pricing::Meter;
use nightdesk_domain::venues::sale::{self, Listing};

use crate::prelude::*;
use crate::views::table::TableView;
use crate::workflows::venues::places;
use crate::workflows::visits::booking;

pub fn endpoint() -> Function {
    Endpoint::get("/api/table/detail", Access::Public, "Read a room's or table's status and billing rules")
        .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
}

#[derive(Serialize, JsonSchema)]
struct TableDetail {
    #[serde(flatten)]
    table: TableView,
    /// The rate now.
    hourly_fen: Fen,
    deposit_fen: Fen,
    /// The longest walk-in that fits before the next booking or closing time. 0 if none can start now.
    longest_walk_in_minutes: u32,
    policy: Policy,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<TableDetail> {
    let minute = sale::stay(tx.now(), 1)?;
    let horizon = sale::horizon(tx.now());
    places::prefetch(&tx, &input.resource_id, horizon);
    let (resource, venue) = places::resource_with_venue(&tx, &input.resource_id).await?;
    let place = places::load(&tx, &input.resource_id, horizon).await?;
    let mut listing = Listing::new(&venue, &resource, horizon);
    listing.demand =
        booking::demand(&call.app, &tx, &venue, sale::stay(tx.now(), listing.policy.default_minutes)?)
            .await?;
    Ok(TableDetail {
        table: TableView::of(&resource, &place, tx.now()),
        hourly_fen: Meter::new(listing.meter(minute).rates)
            .quote(&[minute])
            .lines
            .first()
            .and_then(|line| line.hourly_fen)
            .unwrap_or(0),
        deposit_fen: listing.policy.deposit_fen,
        longest_walk_in_minutes: listing.longest_minutes(Arrival::WalkIn, tx.now(), &place, tx.now()),
        policy: listing.policy,
    })
}
