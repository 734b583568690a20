//! Devices' credentials, and finding a device within a staff member's scope.

use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::emergency_codes::EmergencyCodes;

use crate::prelude::*;
use crate::runtime::call::DEVICE_TOKEN;

/// All that a device needs. The key and the token are shown this once.
#[derive(Serialize, JsonSchema)]
pub struct DeviceCredentials {
    /// Also its thing name and MQTT client id.
    pub device_id: Id,
    pub mqtt_url: String,
    pub topic_root: String,
    /// The cheapest topic on which to publish its events.
    pub event_topic: String,
    /// Null on the local stack, which asks for none.
    pub certificate_pem: Option<String>,
    pub private_key_pem: Option<String>,
    /// For a device that polls over HTTP.
    pub token: String,
    /// For a lock to hold.
    pub emergency_codes: Vec<String>,
}

/// Revokes the device's earlier certificate, if it has one.
pub async fn issue_credentials(app: &App, device: &Device) -> Result<DeviceCredentials> {
    let access = app.registry()?.admit(&device.device_id).await.map_err(unavailable)?;
    let codes = app
        .store
        .get(items::emergency_codes(&device.device_id))
        .await?
        .into_iter()
        .flat_map(|held| held.codes);
    Ok(DeviceCredentials {
        device_id: device.device_id.clone(),
        mqtt_url: access.url,
        event_topic: access.topics.direct_event(&device.device_id),
        topic_root: access.topics.root,
        certificate_pem: access.certificate_pem,
        private_key_pem: access.private_key_pem,
        token: app.signer().await?.seal(DEVICE_TOKEN, &[&device.device_id, &device.credential_id]),
        emergency_codes: codes.filter(|code| code.used_at.is_none()).map(|code| code.digits).collect(),
    })
}

/// Eight random digits.
pub fn keypad_code() -> Result<String> {
    let mut random = [0; 8];
    aws_lc_rs::rand::fill(&mut random).map_err(Error::fault)?;
    Ok(format!("{:08}", u64::from_le_bytes(random) % 100_000_000))
}

pub fn fresh_emergency_codes() -> Result<Vec<String>> {
    (0..EmergencyCodes::COUNT).map(|_| keypad_code()).collect()
}

pub async fn managed(tx: &Tx, call: &Call, device_id: &Id) -> Result<Device> {
    let device = tx.require(items::device(device_id)).await?;
    call.authorize(Some(&device.scope()), "device")?;
    Ok(device)
}
