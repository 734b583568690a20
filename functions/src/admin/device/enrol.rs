use nightdesk_domain::device::{Device, DeviceRef};
use nightdesk_domain::device_protocol::DeviceKind;
use nightdesk_domain::effect::Action;

use crate::prelude::*;
use crate::workflows::{outbox, scopes};

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/device/enrol", Access::Staff(Duty::Manage), "Add a device to a room or table")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    kind: DeviceKind,
    name: Option<Name>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Device> {
    let mut resource = scopes::resource(&tx, &call, &input.resource_id).await?;
    let device = Device {
        device_id: tx.new_id(),
        kind: input.kind,
        name: input.name,
        merchant_id: resource.merchant_id.clone(),
        venue_id: resource.venue_id.clone(),
        resource_id: input.resource_id.clone(),
    };
    resource.devices.push(DeviceRef { device_id: device.device_id.clone(), kind: device.kind });
    resource.validate(&tx.peek_required(items::venue(&resource.venue_id)).await?)?;
    tx.put(&resource)?;
    tx.put(&device)?;
    outbox::schedule(&tx, Action::SyncDevices { resource_id: input.resource_id }, tx.now())?;
    call.audit(&tx, Some(&device.scope()), &device.device_id, None)?;
    Ok(device)
}
