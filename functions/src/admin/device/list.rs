use nightdesk_domain::device_protocol::DeviceKind;
use nightdesk_domain::health::Health;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/device/list",
        Access::Staff(Duty::Manage),
        "List a venue's devices with their health",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Device {
    device_id: Id,
    kind: DeviceKind,
    name: Option<Name>,
    /// Null for a street door.
    resource_id: Option<Id>,
    /// Null if it has never used MQTT.
    connected: Option<bool>,
    last_heartbeat_at: Option<Instant>,
    offline_since: Option<Instant>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Device>> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let page =
        call.app.store.page(&items::devices_at(&scope), &page_span(input.cursor, input.limit)?).await?;
    let healths =
        tx.peek_all(page.items.iter().map(|device| items::health(&device.device_id)).collect()).await?;
    Ok(Paged::of(page, |device| {
        let health = healths.iter().find(|health| health.device_id == device.device_id);
        Device {
            device_id: device.device_id,
            kind: device.kind,
            name: device.name,
            resource_id: device.resource_id,
            connected: health.and_then(Health::is_connected),
            last_heartbeat_at: health.and_then(|health| health.last_heartbeat_at),
            offline_since: health.and_then(|health| health.offline_since),
        }
    }))
}
