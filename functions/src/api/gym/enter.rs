use crate::prelude::*;
use crate::workflows::classes::entrance;
use crate::workflows::devices::commands::{self, CommandRef};

pub fn endpoint() -> Function {
    let summary = "Unlock a gym's street door: with a period card, around your class, or as its staff";
    Endpoint::post("/api/gym/enter", Access::User, summary)
        .with_capability(Capability::Devices)
        .throttled(1000)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// Which street door. The first if left out.
    device_id: Option<Id>,
}

async fn handle(call: Call, input: Input) -> Result<CommandRef> {
    let command = call.command(|tx| decide(tx, &call, &input)).await?;
    commands::send_at_once(&call.app, &command).await;
    Ok(command)
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<CommandRef> {
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    entrance::enter(&tx, call.user_id()?, &venue, input.device_id.as_ref()).await
}
