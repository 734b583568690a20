//! Locks, relays and terminals in software, each a real MQTT client of the local broker.

mod behaviour;
mod connection;
mod device;
mod journal;
mod relay;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use connection::{Connection, Firmware};
use device::Device;
use journal::Journal;
use nightdesk_domain::devices::protocol::{DeviceEvent, DeviceKind, Topics};
use nightdesk_gateways::clock::Clock;
use parking_lot::Mutex;
use relay::VirtualRelay;

use crate::broker::Broker;
use crate::vendors::shelly::Relay;

pub use behaviour::{Behaviour, DeviceView, Lights, Obeyed};
pub use device::next_sequence;

pub struct VirtualDevices {
    broker: Arc<Broker>,
    topics: Topics,
    clock: Arc<dyn Clock>,
    journal: Journal,
    plugged: Mutex<HashMap<String, Plugged>>,
    /// Held while a connection opens or closes, since two with one client id would evict each other.
    rewiring: tokio::sync::Mutex<()>,
}

#[derive(Clone)]
enum Body {
    Own(Arc<Device>),
    Shelly(Arc<VirtualRelay>),
}

impl Body {
    fn firmware(&self) -> Arc<dyn Firmware> {
        match self {
            Self::Own(device) => device.clone(),
            Self::Shelly(relay) => relay.clone(),
        }
    }
}

#[derive(Clone)]
struct Plugged {
    body: Body,
    connection: Arc<Connection>,
}

impl VirtualDevices {
    pub fn new(broker: Arc<Broker>, topics: Topics, clock: Arc<dyn Clock>, state_file: &Path) -> Self {
        let journal = Journal { file: state_file.to_owned() };
        Self { broker, topics, clock, journal, plugged: Mutex::default(), rewiring: Default::default() }
    }

    /// Returns once the device is connected and has applied its shadow. A device of this id and kind
    /// is left as it is, even if disconnected; one of another kind is replaced.
    pub async fn plug_in(&self, device_id: &str, kind: DeviceKind) -> anyhow::Result<()> {
        let _rewiring = self.rewiring.lock().await;
        if let Ok(plugged) = self.find(device_id) {
            if matches!(&plugged.body, Body::Own(device) if device.behaviour.lock().kind == kind) {
                return Ok(());
            }
            self.cut(&plugged).await;
        }
        let history = self.journal.history_of(device_id);
        let history = history.with_context(|| format!("reading {}", self.journal.file.display()))?;
        let device = Device {
            id: device_id.to_owned(),
            behaviour: Mutex::new(Behaviour::new(kind, &history)),
            topics: self.topics.clone(),
            clock: self.clock.clone(),
            journal: self.journal.clone(),
        };
        self.connect(Body::Own(Arc::new(device))).await
    }

    /// Returns once the relay is connected. One with this client id is left as it is.
    pub async fn plug_in_relay(&self, client_id: &str, prefix: String) -> anyhow::Result<()> {
        let _rewiring = self.rewiring.lock().await;
        if self.find(client_id).is_ok() {
            return Ok(());
        }
        let (client_id, clock) = (client_id.to_owned(), self.clock.clone());
        self.connect(Body::Shelly(Arc::new(VirtualRelay {
            client_id,
            relay: Relay::new(prefix).into(),
            clock,
        })))
        .await
    }

    /// Also tells `act` whether the relay is connected.
    pub fn with_relay<T>(&self, client_id: &str, act: impl FnOnce(&mut Relay, bool) -> T) -> Option<T> {
        let Plugged { body: Body::Shelly(body), connection } = self.find(client_id).ok()? else {
            return None;
        };
        Some(act(&mut body.relay.lock(), connection.is_open()))
    }

    /// Whether no poll of a relay could find anything wrong.
    pub fn are_relays_well(&self) -> bool {
        self.plugged.lock().values().all(|Plugged { body, connection }| match body {
            Body::Shelly(body) => connection.is_open() && !body.relay.lock().is_overloaded(),
            Body::Own(_) => true,
        })
    }

    /// Cuts the network, and returns once the broker has noticed. The device keeps its deadlines.
    pub async fn disconnect(&self, device_id: &str) -> anyhow::Result<()> {
        let _rewiring = self.rewiring.lock().await;
        self.cut(&self.find(device_id)?).await;
        Ok(())
    }

    /// Returns once the device is connected and has caught up with its shadow.
    pub async fn reconnect(&self, device_id: &str) -> anyhow::Result<()> {
        let _rewiring = self.rewiring.lock().await;
        let plugged = self.find(device_id)?;
        if plugged.connection.is_open() { Ok(()) } else { self.connect(plugged.body).await }
    }

    /// Returns once the broker has queued the event. A disconnected device cannot publish.
    pub async fn publish(&self, device_id: &str, event: &DeviceEvent) -> anyhow::Result<()> {
        let (device, connection) = self.find_own(device_id)?;
        connection.publish(device.event(event)).await.with_context(|| format!("{device_id} is offline"))
    }

    /// Returns whether the lock opened. A disconnected one reports that when it is back.
    pub async fn type_code(&self, device_id: &str, code: &str, enrolled: &[String]) -> anyhow::Result<bool> {
        let (device, connection) = self.find_own(device_id)?;
        let has_opened = device.behaviour.lock().type_code(code, enrolled, self.clock.now().timestamp());
        if connection.is_open() {
            let reports = device.behaviour.lock().take_reports();
            for report in reports {
                connection.publish(device.event(&report)).await?;
            }
        }
        Ok(has_opened)
    }

    /// Has every connected device publish what has fallen due: a heartbeat, or the end of a timer.
    pub async fn tick(&self) {
        let plugged: Vec<_> =
            self.plugged.lock().values().filter(|plugged| plugged.connection.is_open()).cloned().collect();
        for Plugged { body, connection } in plugged {
            for message in body.firmware().tick() {
                if let Err(error) = connection.publish(message).await {
                    tracing::debug!(client_id = body.firmware().client_id(), %error, "a message was lost");
                }
            }
        }
    }

    pub fn view(&self, device_id: &str) -> Option<DeviceView> {
        let (device, connection) = self.find_own(device_id).ok()?;
        let connected = connection.is_open();
        Some(device.behaviour.lock().view(connected, self.clock.now().timestamp()))
    }

    /// Returns once the connected devices have handled all that was sent to them, and the broker has
    /// handled their answers.
    ///
    /// A device acknowledges a message only after answering it, and the broker takes a connection's
    /// packets in order. So when no acknowledgement is due, nothing is on its way in either direction.
    pub async fn settle(&self) {
        let is_connected = |id: &str| self.find(id).is_ok_and(|plugged| plugged.connection.is_open());
        self.broker.acknowledged_by(is_connected).await;
    }

    fn find(&self, device_id: &str) -> anyhow::Result<Plugged> {
        self.plugged.lock().get(device_id).cloned().with_context(|| format!("{device_id} is not plugged in"))
    }

    fn find_own(&self, device_id: &str) -> anyhow::Result<(Arc<Device>, Arc<Connection>)> {
        match self.find(device_id)? {
            Plugged { body: Body::Own(device), connection } => Ok((device, connection)),
            _ => anyhow::bail!("{device_id} is a Shelly"),
        }
    }

    async fn connect(&self, body: Body) -> anyhow::Result<()> {
        let firmware = body.firmware();
        let connection = Arc::new(Connection::open(firmware.clone(), self.broker.port()).await?);
        self.plugged.lock().insert(firmware.client_id().to_owned(), Plugged { body, connection });
        self.settle().await;
        Ok(())
    }

    async fn cut(&self, plugged: &Plugged) {
        if plugged.connection.is_open() {
            plugged.connection.cut();
            self.broker.departure_of(plugged.body.firmware().client_id()).await;
        }
    }
}
