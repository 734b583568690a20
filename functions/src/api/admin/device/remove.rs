use nightdesk_domain::venues::closure::{Closure, ClosureChoice};

use crate::prelude::*;
use crate::workflows::devices::enrolment;
use crate::workflows::orchestration::closures;
use crate::workflows::orchestration::devices::installation;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/device/remove",
        Access::Staff(Permission::Manage),
        "Remove a device, revoking its credentials",
    )
    .with_capability(Capability::Registry)
    .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    device_id: Id,
    reason: Note,
    /// See `venue/preview-closure`.
    affected: Option<ClosureChoice>,
}

/// The certificate goes first, so that a failure half way leaves a device that staff can still remove.
async fn handle(call: Call, input: Input) -> Result<Empty> {
    if let Some(device) = call.app.store.get(items::device(&input.device_id)).await? {
        call.authorize(Some(&device.scope()), "device")?;
        if let Some(thing_name) = installation::thing_to_expel(&call.app.snapshot(), &device).await? {
            call.app.registry()?.expel(thing_name).await.map_err(unavailable)?;
        }
    }
    call.command(|tx| decide(tx, &call, &input)).await
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<Empty> {
    let id = &input.device_id;
    let device = enrolment::managed(&tx, call, id).await?;
    installation::remove(&tx, &device).await?;
    let closure = Closure::DeviceRemoved { resource_id: device.resource_id.clone(), kind: device.kind };
    if !device.is_cabinet {
        closures::begin(&tx, &device.venue_id, closure, input.affected)?;
    }
    call.audit(&tx, Some(&device.scope()), id, Some(input.reason.clone()))?;
    Ok(Empty {})
}
