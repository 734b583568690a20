//! The virtual body of a device, whichever driver reaches it.

use anyhow::Context;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::drivers::{Address, Driver};
use nightdesk_domain::devices::protocol::DeviceEvent;
use nightdesk_store::items;

use super::Stack;
use crate::vendors::Condition;
use crate::virtual_devices::{DeviceView, next_sequence};

enum Body<'a> {
    Own,
    Relay(&'a Address),
    InCloud(&'a Address),
}

fn body(device: &Device) -> Body<'_> {
    match &device.address {
        None => Body::Own,
        Some(address) if address.driver == Driver::Shelly => Body::Relay(address),
        Some(address) => Body::InCloud(address),
    }
}

const UNKNOWN: &str = "it has no virtual body";

impl Stack {
    /// Gives an enrolled device a virtual body, now and after every restart. A vendor's cloud has one already.
    pub async fn plug_in(&self, device: &Device) -> anyhow::Result<()> {
        match body(device) {
            Body::Own => {
                self.remember(|memory| {
                    _ = memory.virtual_devices.insert(device.device_id.clone(), device.kind)
                })?;
                self.devices.plug_in(&device.device_id, device.kind).await
            }
            Body::Relay(Address { unit_id, .. }) => {
                self.plug_in_relay(unit_id, self.app.devices()?.topics.relay_prefix(unit_id)).await
            }
            Body::InCloud(_) => Ok(()),
        }
    }

    pub async fn plug_in_relay(&self, client_id: &str, prefix: String) -> anyhow::Result<()> {
        self.devices.plug_in_relay(client_id, prefix.clone()).await?;
        self.remember(|memory| _ = memory.virtual_relays.insert(client_id.to_owned(), prefix))
    }

    pub fn view(&self, device: &Device) -> Option<DeviceView> {
        match body(device) {
            Body::Own => self.devices.view(&device.device_id),
            Body::Relay(address) => self.devices.with_relay(&address.unit_id, |relay, is_connected| {
                relay.view(address.channel, device.kind, is_connected, self.app.now().timestamp())
            }),
            Body::InCloud(address) => self.vendors.view(address, device.kind),
        }
    }

    /// All the channels of a relay share its network.
    pub async fn set_connected(&self, device: &Device, is_connected: bool) -> anyhow::Result<()> {
        match (device.thing_name(), &device.address) {
            (Some(thing_name), _) if is_connected => self.devices.reconnect(thing_name).await,
            (Some(thing_name), _) => self.devices.disconnect(thing_name).await,
            (None, address) => address
                .as_ref()
                .and_then(|address| self.vendors.set_connected(address, is_connected))
                .context(UNKNOWN),
        }
    }

    /// Cuts its mains for a moment. A bought relay starts off, with no timer.
    pub async fn restart(&self, device: &Device) -> anyhow::Result<()> {
        self.set_connected(device, false).await?;
        match body(device) {
            Body::Own => Some(()),
            Body::Relay(address) => self.devices.with_relay(&address.unit_id, |relay, _| relay.cut_power()),
            Body::InCloud(address) => self.vendors.cut_power(address),
        }
        .context(UNKNOWN)?;
        self.set_connected(device, true).await
    }

    /// Returns whether the lock opened.
    pub async fn type_code(&self, device: &Device, code: &str) -> anyhow::Result<bool> {
        match body(device) {
            Body::Own => {
                let held = self.app.store.get(items::emergency_codes(&device.device_id)).await?;
                let enrolled =
                    Vec::from_iter(held.into_iter().flat_map(|held| held.codes).map(|code| code.digits));
                self.devices.type_code(&device.device_id, code, &enrolled).await
            }
            Body::Relay(_) => Ok(false),
            Body::InCloud(address) => self.vendors.type_code(address, code).context(UNKNOWN),
        }
    }

    pub async fn set_condition(&self, device: &Device, condition: Condition) -> anyhow::Result<()> {
        match body(device) {
            Body::Own => {
                let sequence = next_sequence();
                let events = [
                    condition.battery_percent.map(|percent| DeviceEvent::Battery { sequence, percent }),
                    condition.door_open.map(|open| DeviceEvent::Door { sequence, open }),
                    condition.tampered.then_some(DeviceEvent::Tampering { sequence }),
                ];
                for event in Vec::from_iter(events.into_iter().flatten()) {
                    self.devices.publish(&device.device_id, &event).await?;
                }
                Ok(())
            }
            Body::Relay(address) => {
                let set = |relay: &mut crate::vendors::shelly::Relay, _| {
                    condition
                        .overloaded
                        .inspect(|is_overloaded| relay.set_overloaded(address.channel, *is_overloaded))
                };
                self.devices.with_relay(&address.unit_id, set).map(drop).context(UNKNOWN)
            }
            Body::InCloud(address) => self.vendors.set_condition(address, condition).context(UNKNOWN),
        }
    }
}
