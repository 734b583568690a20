use nightdesk_domain::inventory::calendar::{CalendarEntry, ClaimKind};
use nightdesk_domain::refusal::within;
use nightdesk_domain::time::{MINUTES_PER_DAY, minutes};
use nightdesk_domain::venues::Block;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    let summary = "Take some free time off sale, for maintenance";
    Endpoint::post("/api/admin/block/create", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    /// Now if left out.
    start: Option<Moment>,
    /// At most 31 days. For longer, take the resource off sale.
    minutes: u32,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Block> {
    within("minutes", input.minutes, 1..=31 * MINUTES_PER_DAY)?;
    let resource = scopes::resource(&tx, &call, &input.resource_id).await?;
    let period = Interval::lasting(input.start.map_or(tx.now(), |start| start.0), minutes(input.minutes));
    let block = Block { block_id: tx.new_id(), resource_id: input.resource_id, period, reason: input.reason };
    let claim = CalendarEntry::new(&block.block_id, ClaimKind::Maintenance, period);
    let mut place = places::load(&tx, &block.resource_id, period).await?;
    place.calendar.claim(&block.block_id, &[claim], tx.now())?;
    places::save(&tx, &place).await?;
    tx.put(&block)?;
    call.audit(&tx, Some(&resource.scope()), &block.resource_id, Some(block.reason.clone()))?;
    Ok(block)
}
