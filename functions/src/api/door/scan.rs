use crate::prelude::*;
use crate::workflows::classes::entrance;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::orders;
use crate::workflows::visits::{self, doors};

pub fn endpoint() -> Function {
    Endpoint::post("/api/door/scan", Access::User, "Unlock the door whose printed code you have scanned")
        .with_capability(Capability::Devices)
        .throttled(1000)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// What the printed code holds.
    device_id: Id,
}

async fn handle(call: Call, input: Input) -> Result<CommandRef> {
    let command = call.command(|tx| decide(tx, &call, &input.device_id)).await?;
    commands::send_at_once(&call.app, &command).await;
    Ok(command)
}

async fn decide(tx: Tx, call: &Call, device_id: &Id) -> Result<CommandRef> {
    let user_id = call.user_id()?;
    let now = tx.now();
    tx.prefetch(items::device(device_id));
    let customer_account = orders::customer_account(&tx, user_id).await?;
    let door = tx.peek_required(items::device(device_id)).await?;
    let order_ids =
        customer_account.visits.iter().map(|open| &open.order_id).chain(&customer_account.guest_of);
    let mut visits = visits::peek_all(&tx, order_ids.collect()).await?;
    visits.retain(|visit| {
        let leads_there = door
            .resource_id
            .as_ref()
            .map_or(door.venue_id == visit.venue_id, |room| *room == visit.resource_id);
        leads_there && !door.is_cabinet && visit.admits(user_id) && visit.require_paid().is_ok()
    });

    // The visit that is under way, or else the one whose door opens soonest. A street door must not take up a
    // booking by staff when the customer's own would open it.
    let best = visits.iter().min_by_key(|visit| {
        (
            !visit.entry_period().contains(now),
            !visit.order.is_taken_up(),
            !visit.stay.contains(now),
            visit.stay.start,
        )
    });
    if door.is_street_door() && !best.is_some_and(|visit| visit.entry_period().contains(now)) {
        let venue = tx.peek_required(items::venue(&door.venue_id)).await?;
        if entrance::visitor(&tx, user_id, &venue).await?.admit(&venue, now).is_ok() {
            return entrance::enter(&tx, user_id, &venue, Some(device_id)).await;
        }
    }
    let visit = visits::any(&tx, best.ok_or(Reason::WrongDoor)?.id()).await?;
    doors::unlock(&tx, visit, Some(device_id)).await
}
