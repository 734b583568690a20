//! The driver of devices that speak Nightdesk's own protocol: commands on a topic, and state in a shadow.

use std::sync::Arc;

use async_trait::async_trait;
use nightdesk_domain::devices::protocol::{Command, Desired, Topics};

use super::{DeviceDriver, Sent};
use crate::Unavailable;

const SERVICE: &str = "IoT";

pub struct MqttDriver {
    pub(super) hub: Arc<dyn DeviceHub>,
    pub(super) topics: Topics,
    pub(super) device_id: String,
}

#[async_trait]
impl DeviceDriver for MqttDriver {
    async fn send(&self, command: &Command) -> super::Result<Sent> {
        let payload = serde_json::to_vec(command).map_err(|error| Unavailable::new(SERVICE, error))?;
        self.hub.publish(&self.topics.command(&self.device_id), payload).await?;
        Ok(Sent::Unconfirmed)
    }

    async fn set_desired(&self, desired: &Desired) -> super::Result<()> {
        Ok(set_desired(self.hub.as_ref(), &self.device_id, desired).await?)
    }
}

/// What a shadow holds now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shadow {
    pub version: u64,
    /// `state.desired.revision`, or 0 if there is none.
    pub desired_revision: u64,
}

#[async_trait]
pub trait DeviceHub: Send + Sync {
    /// Publishes with QoS 1, never retained.
    async fn publish(&self, topic: &str, payload: Vec<u8>) -> Result<(), Unavailable>;

    async fn shadow(&self, device_id: &str) -> Result<Option<Shadow>, Unavailable>;

    /// Merges `document` into the shadow, creating it if need be. False if the document names a
    /// `version` that is stale.
    async fn update_shadow(&self, device_id: &str, document: &serde_json::Value)
    -> Result<bool, Unavailable>;
}

/// Writes desired state against the shadow's version, so that a slow "on" never overwrites a later "off".
pub async fn set_desired(hub: &dyn DeviceHub, device_id: &str, desired: &Desired) -> Result<(), Unavailable> {
    const TRIES: usize = 6;
    for _ in 0..TRIES {
        let document = match hub.shadow(device_id).await? {
            Some(shadow) if shadow.desired_revision >= desired.revision => return Ok(()),
            Some(shadow) => serde_json::json!({"state": {"desired": desired}, "version": shadow.version}),
            // A first write cannot name a version, so it creates the shadow and desires nothing.
            None => {
                hub.update_shadow(device_id, &serde_json::json!({"state": {"desired": {"protocol": 1}}}))
                    .await?;
                continue;
            }
        };
        if hub.update_shadow(device_id, &document).await? {
            return Ok(());
        }
    }
    Err(Unavailable { service: SERVICE, cause: format!("the shadow of {device_id} keeps changing") })
}
