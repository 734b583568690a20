use nightdesk_domain::policy::Policy;
use nightdesk_domain::sale::{self, Listing};

use crate::prelude::*;
use crate::views::table::TableView;
use crate::workflows::{booking, places};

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
    policy: Policy,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<TableDetail> {
    let minute = sale::stay(tx.now(), 1)?;
    places::want(&tx, &input.resource_id, minute);
    let (resource, venue) = places::resource_with_venue(&tx, &input.resource_id).await?;
    let place = places::load(&tx, &input.resource_id, minute).await?;
    let mut listing = Listing::new(&venue, &resource, minute);
    listing.demand =
        booking::demand(&call.app, &tx, &venue, sale::stay(tx.now(), listing.policy.default_minutes)?)
            .await?;
    Ok(TableDetail {
        table: TableView::of(&resource, &place, tx.now()),
        hourly_fen: listing
            .meter(minute)
            .quote(&[minute])
            .lines
            .first()
            .and_then(|line| line.hourly_fen)
            .unwrap_or(0),
        deposit_fen: listing.policy.deposit_fen,
        policy: listing.policy,
    })
}
