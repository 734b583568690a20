use nightdesk_domain::devices::protocol::Act;
use nightdesk_domain::venues::sale;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::venues::places;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Claim a cleaning task, which opens its door. Claiming it again opens the door again";
    Endpoint::post("/api/admin/cleaning/claim", Access::Staff(Permission::Clean), summary)
        .with_capability(Capability::Devices)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    /// Open the street door, and not the room's.
    #[serde(default)]
    street_door: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Claimed {
    /// Null if there is no such door.
    unlock: Option<CommandRef>,
}

async fn handle(call: Call, input: Input) -> Result<Claimed> {
    let claimed = call.command(|tx| decide(tx, &call, &input)).await?;
    if let Some(command) = &claimed.unlock {
        commands::send_at_once(&call.app, command).await;
    }
    Ok(claimed)
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<Claimed> {
    let resource = scopes::resource(&tx, call, &input.resource_id).await?;
    let cleaner = call.user_id()?;
    let mut place = places::load(&tx, &input.resource_id, sale::stay(tx.now(), 1)?).await?;
    place.claim_cleaning(cleaner, tx.now())?;
    visits::change_resource(&tx, &input.resource_id, |state| state.cleaning = place.state.cleaning).await?;
    call.audit(&tx, Some(&resource.scope()), &input.resource_id, None)?;

    let street = tx.peek_required(items::venue(&resource.venue_id)).await?.street_doors;
    let door = if input.street_door { street.first() } else { resource.doors().next() };
    Ok(Claimed { unlock: door.map(|door| commands::issue(&tx, door, Act::Unlock, None)).transpose()? })
}
