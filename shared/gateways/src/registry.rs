//! Giving devices their identity at the MQTT broker.

use async_trait::async_trait;
use nightdesk_domain::devices::drivers::Driver;
use nightdesk_domain::devices::protocol::Topics;

use crate::Unavailable;

/// How a device connects. The private key is shown once and never stored.
pub struct BrokerAccess {
    pub url: String,
    pub certificate_pem: Option<String>,
    pub private_key_pem: Option<String>,
    pub topics: Topics,
}

#[async_trait]
pub trait DeviceRegistry: Send + Sync {
    /// Gives the device a new certificate that reaches only its own topics, and revokes any earlier one.
    async fn admit(&self, device_id: &str, driver: Driver) -> Result<BrokerAccess, Unavailable>;

    /// Where devices connect, with no certificate.
    async fn broker(&self) -> Result<BrokerAccess, Unavailable>;

    /// Safe to repeat.
    async fn expel(&self, device_id: &str) -> Result<(), Unavailable>;
}
