use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::health::{DeviceStatus, Health};
use nightdesk_domain::devices::protocol::DeviceKind;

use crate::prelude::*;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Device")]
pub struct DeviceView {
    pub device_id: Id,
    pub kind: DeviceKind,
    pub name: Option<Name>,
    /// Null for a street door.
    pub resource_id: Option<Id>,
    pub status: DeviceStatus,
    /// Null if it has never used MQTT.
    pub connected: Option<bool>,
    pub last_heartbeat_at: Option<Timestamp>,
    pub offline_since: Option<Timestamp>,
}

impl DeviceView {
    pub async fn all(tx: &Tx, devices: Vec<Device>) -> Result<Vec<Self>> {
        let healths =
            tx.peek_all(devices.iter().map(|device| items::health(&device.device_id)).collect()).await?;
        let view = |device: Device| {
            let health = healths.iter().find(|health| health.device_id == device.device_id);
            Self {
                device_id: device.device_id,
                kind: device.kind,
                name: device.name,
                resource_id: device.resource_id,
                status: health.map_or(DeviceStatus::NeverConnected, Health::status),
                connected: health.and_then(Health::is_connected),
                last_heartbeat_at: health.and_then(|health| health.last_heartbeat_at),
                offline_since: health.and_then(|health| health.offline_since),
            }
        };
        Ok(devices.into_iter().map(view).collect())
    }
}
