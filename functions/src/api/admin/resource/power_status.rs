use nightdesk_domain::devices::Progress;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    let summary = "See whether a resource's controllers have confirmed the latest `resource/power`";
    Endpoint::get("/api/admin/resource/power-status", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
}

#[derive(Serialize, JsonSchema)]
struct PowerStatus {
    /// A switch that has failed still applies if the controller comes back.
    progress: Progress,
    /// Without one, every switch fails.
    has_controller: bool,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<PowerStatus> {
    tx.prefetch(items::resource_state(&input.resource_id));
    let resource = scopes::resource(&tx, &call, &input.resource_id).await?;
    let request = places::state(&tx, &input.resource_id).await?.last_switch.ok_or_else(|| {
        Reason::WrongState.saying(phrase!("Staff have not switched its power.", "尚未手动通电或断电。"))
    })?;
    resource.controllers().for_each(|device_id| tx.prefetch(items::health(device_id)));
    let mut outputs = Vec::new();
    for device_id in Vec::from_iter(resource.controllers()) {
        outputs.push(tx.peek(items::health(device_id)).await?.and_then(|health| health.output));
    }
    Ok(PowerStatus { progress: request.progress(&outputs, tx.now()), has_controller: !outputs.is_empty() })
}
