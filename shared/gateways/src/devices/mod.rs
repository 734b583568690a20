//! What Nightdesk needs from a device, whatever protocol it speaks.

pub mod mqtt;

use async_trait::async_trait;
use nightdesk_domain::devices::protocol::{Command, Desired};

use crate::Unavailable;

#[async_trait]
pub trait DeviceDriver: Send + Sync {
    /// Success means sent, not done: only the device's confirmation says that a door opened. A command is sent
    /// again until it is confirmed, and must act at most once, and never after it expires.
    async fn send(&self, device_id: &str, command: &Command) -> Result<(), Unavailable>;

    /// Sets the deadlines for power and light, which the device must keep with no network. Calls can repeat and
    /// overtake each other, so a lower revision must never replace a higher one.
    async fn set_desired(&self, device_id: &str, desired: &Desired) -> Result<(), Unavailable>;
}
