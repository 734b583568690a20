//! The local broker knows a device by its client id and asks for no certificate.

use async_trait::async_trait;
use nightdesk_domain::devices::drivers::Driver;
use nightdesk_domain::devices::protocol::Topics;
use nightdesk_gateways::Unavailable;
use nightdesk_gateways::registry::{BrokerAccess, DeviceRegistry};

pub struct LocalRegistry {
    pub port: u16,
    pub topics: Topics,
}

#[async_trait]
impl DeviceRegistry for LocalRegistry {
    async fn admit(&self, _: &str, _: Driver) -> Result<BrokerAccess, Unavailable> {
        self.broker().await
    }

    async fn broker(&self) -> Result<BrokerAccess, Unavailable> {
        let url = format!("mqtt://127.0.0.1:{}", self.port);
        Ok(BrokerAccess { url, certificate_pem: None, private_key_pem: None, topics: self.topics.clone() })
    }

    /// There is no certificate to revoke. Events of a device that is no longer enrolled are ignored.
    async fn expel(&self, _: &str) -> Result<(), Unavailable> {
        Ok(())
    }
}
