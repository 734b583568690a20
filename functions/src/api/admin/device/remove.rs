use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::venues::closure::{Closure, ClosureChoice};

use crate::prelude::*;
use crate::workflows::devices::enrolment;
use crate::workflows::orchestration::closures;
use crate::workflows::visits::{self, outages};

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
        call.app.registry()?.expel(&input.device_id).await.map_err(unavailable)?;
    }
    call.command(|tx| decide(tx, &call, &input)).await
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<Empty> {
    let id = &input.device_id;
    let (device, (_, mut health)) = (enrolment::managed(&tx, call, id).await?, outages::load(&tx, id).await?);
    let was_offline = health.offline_since.is_some();
    outages::recover(&tx, &device, &mut health).await?;
    if let Some(resource_id) = &device.resource_id {
        let mut resource = tx.require(items::resource(resource_id)).await?;
        resource.devices.retain(|known| known.device_id != *id);
        tx.put(&resource)?;
        let was_last_controller = device.kind.switches_power() && resource.controllers().next().is_none();
        visits::change_resource(&tx, resource_id, |state| {
            if was_last_controller {
                state.controller_removed_at = Some(tx.now());
            }
            state.presence.take_if(|_| device.kind == DeviceKind::PresenceSensor);
            // With its dead controller gone, the resource would sell with no power.
            state.faulty |= was_offline && device.kind.switches_power();
        })
        .await?;
    } else {
        let mut venue = tx.require(items::venue(&device.venue_id)).await?;
        venue.street_doors.retain(|known| known != id);
        tx.put(&venue)?;
    }
    let closure = Closure::DeviceRemoved { resource_id: device.resource_id.clone(), kind: device.kind };
    closures::begin(&tx, &device.venue_id, closure, input.affected)?;
    tx.delete(items::schedule(id));
    tx.delete(items::device(id));
    tx.delete(items::health(id));
    tx.delete(items::emergency_codes(id));
    call.audit(&tx, Some(&device.scope()), id, Some(input.reason.clone()))?;
    Ok(Empty {})
}
