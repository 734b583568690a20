use crate::prelude::*;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::visits::{self, doors};

pub fn endpoint() -> Function {
    Endpoint::post("/api/door/open", Access::User, "Unlock the door of your visit")
        .with_capability(Capability::Devices)
        .throttled(1000)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// Which door. If left out, the room's, or else the street door.
    device_id: Option<Id>,
}

async fn handle(call: Call, input: Input) -> Result<CommandRef> {
    let call = &call;
    let input = &input;
    let unlock = |tx: Tx| async move {
        doors::unlock(
            &tx,
            visits::admitting(&tx, call.user_id()?, &input.order_id).await?,
            input.device_id.as_ref(),
        )
        .await
    };
    let command = call.command(unlock).await?;
    commands::send_at_once(&call.app, &command).await;
    Ok(command)
}
