use nightdesk_domain::devices::protocol::DeviceEvent;

use crate::prelude::*;
use crate::workflows::orchestration::devices;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/device/event",
        Access::Device,
        "For a device without MQTT: report an event. Safe to repeat",
    )
    .with_capability(Capability::Devices)
    .throttled(1000)
    .handler(handle)
}

async fn handle(call: Call, event: DeviceEvent) -> Result<Empty> {
    devices::events::take(&call.app, &call.device()?.device_id, &event).await?;
    Ok(Empty {})
}
