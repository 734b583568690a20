//! What Nightdesk needs from a device, whatever protocol it speaks.

pub mod mqtt;
mod passcodes;
pub mod shelly;
pub mod tjbrhk;
pub mod ttlock;
pub mod tuya;
pub mod vendor;

use std::sync::Arc;

use async_trait::async_trait;
use nightdesk_domain::Interval;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::circuit::SwitchStatus;
use nightdesk_domain::devices::drivers::{DeviceError, Driver, Failure};
use nightdesk_domain::devices::passcodes::LockRecord;
use nightdesk_domain::devices::protocol::{Command, Desired, DeviceBooking, Topics};
use serde_json::Value;

use self::mqtt::{DeviceHub, MqttDriver};
use self::shelly::ShellyDriver;
use self::vendor::{Session, Vendor};
use crate::Unavailable;
use crate::clock::Clock;
use crate::transport::{Host, Transport};
use crate::vault::Vault;

pub type Result<T> = std::result::Result<T, DeviceError>;

impl From<Unavailable> for DeviceError {
    fn from(unavailable: Unavailable) -> Self {
        Self::new(Failure::Unavailable, unavailable)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    /// It is on its way. Only a later event, or a later try, says that it was carried out.
    Unconfirmed,
    Confirmed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockStatus {
    pub battery_percent: Option<u32>,
    /// Unlocked, or ajar if it has a door sensor.
    pub is_open: bool,
}

/// How far a lock has got with the codes of its bookings, which are named by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loaded {
    pub is_complete: bool,
    pub held: Vec<String>,
    /// Other digits may do for these.
    pub refused: Vec<String>,
    pub refusal: Option<DeviceError>,
    /// A code may open the lock when it no longer should.
    pub has_stale_code: bool,
}

/// The driver of one device. It refuses what its `Capabilities` and the device's kind do not promise.
#[async_trait]
pub trait DeviceDriver: Send + Sync {
    async fn send(&self, _command: &Command) -> Result<Sent> {
        unsupported()
    }

    /// Sets the deadline for power, which the device must keep with no network.
    async fn set_desired(&self, _desired: &Desired) -> Result<()> {
        unsupported()
    }

    /// `None` if the answer comes as an event, which then carries `after_revision`.
    async fn switch_status(&self, _after_revision: Option<u64>) -> Result<Option<SwitchStatus>> {
        unsupported()
    }

    /// Fails unless the lock is in reach.
    async fn lock_status(&self) -> Result<LockStatus> {
        unsupported()
    }

    /// Makes our codes on the lock those of these bookings.
    async fn load_codes(&self, _bookings: &[DeviceBooking]) -> Result<Loaded> {
        unsupported()
    }

    async fn lock_records(&self, _period: Interval) -> Result<Vec<LockRecord>> {
        unsupported()
    }

    /// A code for these whole hours.
    async fn offline_code(&self, _period: Interval) -> Result<String> {
        unsupported()
    }
}

fn unsupported<T>() -> Result<T> {
    Err(DeviceError::new(Failure::Refused, "not supported"))
}

#[derive(Clone)]
pub struct VendorUrls {
    pub ttlock: String,
    pub tuya: String,
    pub tjbrhk: String,
}

impl VendorUrls {
    /// For simulators, which share a server.
    pub fn all_at(url: &str) -> Self {
        Self { ttlock: url.to_owned(), tuya: url.to_owned(), tjbrhk: url.to_owned() }
    }
}

/// Makes the driver for a device.
#[derive(Clone)]
pub struct Drivers {
    pub hub: Arc<dyn DeviceHub>,
    pub topics: Topics,
    pub clock: Arc<dyn Clock>,
    pub transport: Arc<dyn Transport>,
    pub urls: VendorUrls,
    pub vault: Vault,
}

impl Drivers {
    /// `None` for a driver that needs no account.
    pub fn vendor(&self, driver: Driver) -> Option<Box<dyn Vendor>> {
        let host = |url: &String| Host {
            transport: self.transport.clone(),
            clock: self.clock.clone(),
            url: url.clone(),
        };
        match driver {
            Driver::Nightdesk | Driver::Shelly => None,
            Driver::Ttlock => Some(Box::new(ttlock::Ttlock(host(&self.urls.ttlock)))),
            Driver::Tuya => Some(Box::new(tuya::Tuya(host(&self.urls.tuya)))),
            Driver::Tjbrhk => Some(Box::new(tjbrhk::Tjbrhk(host(&self.urls.tjbrhk)))),
        }
    }

    pub fn own(&self, device_id: &str) -> MqttDriver {
        MqttDriver { hub: self.hub.clone(), topics: self.topics.clone(), device_id: device_id.to_owned() }
    }

    /// `session` is that of the device's merchant, if its driver needs an account.
    pub fn of(&self, device: &Device, session: Option<Session>) -> Result<Box<dyn DeviceDriver>> {
        let Some(address) = &device.address else { return Ok(Box::new(self.own(&device.device_id))) };
        let Some(vendor) = self.vendor(address.driver) else {
            return Ok(Box::new(ShellyDriver {
                hub: self.hub.clone(),
                clock: self.clock.clone(),
                prefix: self.topics.relay_prefix(&address.unit_id),
                channel: address.channel,
            }));
        };
        let session = session.ok_or_else(|| DeviceError::new(Failure::Credentials, "no account"))?;
        Ok(vendor.driver(session, address))
    }
}

/// For a question that not every model or plan answers. A refusal gives null.
fn unless_refused(reply: Result<Value>) -> Result<Value> {
    reply.or_else(|error| if error.failure == Failure::Refused { Ok(Value::Null) } else { Err(error) })
}
