use crate::prelude::*;
use crate::workflows::commands::{self, CommandRef};
use crate::workflows::doors;

pub fn endpoint() -> Function {
    Endpoint::post("/api/door/scan", Access::User, "Unlock the door whose printed code you have scanned")
        .touching(Touch::Devices)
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
    tx.want(items::device(device_id));
    let open = tx.peek(items::patron(call.user_id()?)).await?.map(|patron| patron.visits).unwrap_or_default();
    let door = tx.peek_required(items::device(device_id)).await?;
    let here = open.iter().filter(|open| open.unpaid_until.is_none() && open.resource_id == door.resource_id);
    let visits = tx.peek_all(here.map(|open| items::visit(&open.order_id)).collect()).await?;

    // The visit that is under way, or else the one whose door opens soonest.
    let now = tx.now();
    let best = visits.into_iter().min_by_key(|visit| {
        (!visit.stay.contains(now), !visit.entry_period().contains(now), visit.stay.start)
    });
    let visit = tx.require(items::visit(best.ok_or(Reason::WrongDoor)?.id())).await?;
    doors::unlock(&tx, visit, Some(device_id)).await
}
