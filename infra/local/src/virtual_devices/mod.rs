//! Locks, relays and terminals in software, each a real MQTT client of the local broker.

mod behaviour;
mod connection;
mod device;
mod journal;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use connection::Connection;
use device::Device;
use journal::Journal;
use nightdesk_domain::devices::protocol::{DeviceEvent, DeviceKind, Topics};
use nightdesk_gateways::clock::Clock;
use parking_lot::Mutex;

use crate::broker::Broker;

pub use behaviour::{Behaviour, DeviceView, Lights, Obeyed};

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
struct Plugged {
    device: Arc<Device>,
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
            if plugged.device.behaviour.lock().kind == kind {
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
        self.connect(Arc::new(device)).await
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
        if plugged.connection.is_open() { Ok(()) } else { self.connect(plugged.device).await }
    }

    /// Returns once the broker has queued the event. A disconnected device cannot publish.
    pub async fn publish(&self, device_id: &str, event: &DeviceEvent) -> anyhow::Result<()> {
        let Plugged { device, connection } = self.find(device_id)?;
        connection.publish(device.event(event)).await.with_context(|| format!("{device_id} is offline"))
    }

    /// Returns whether the lock opened. A disconnected one reports that when it is back.
    pub async fn type_code(&self, device_id: &str, code: &str, enrolled: &[String]) -> anyhow::Result<bool> {
        let Plugged { device, connection } = self.find(device_id)?;
        let has_opened = device.behaviour.lock().type_code(code, enrolled, self.clock.now().timestamp());
        if connection.is_open() {
            let reports = device.behaviour.lock().take_reports();
            for report in reports {
                connection.publish(device.event(&report)).await?;
            }
        }
        Ok(has_opened)
    }

    /// Has every connected controller send the heartbeat that is due. When the clock has jumped, one stands
    /// for all that it would have sent on the way.
    pub async fn send_heartbeats(&self) {
        let plugged: Vec<_> =
            self.plugged.lock().values().filter(|plugged| plugged.connection.is_open()).cloned().collect();
        for Plugged { device, connection } in plugged {
            // The system's clock goes on rising across restarts, and while ours stands still.
            let sequence = chrono::Utc::now().timestamp_micros().unsigned_abs();
            let heartbeat = device.behaviour.lock().heartbeat(sequence, self.clock.now().timestamp());
            if let Some(event) = heartbeat
                && let Err(error) = connection.publish(device.event(&event)).await
            {
                tracing::debug!(device.id, %error, "a heartbeat was lost");
            }
        }
    }

    pub fn view(&self, device_id: &str) -> Option<DeviceView> {
        let Plugged { device, connection } = self.find(device_id).ok()?;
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

    async fn connect(&self, device: Arc<Device>) -> anyhow::Result<()> {
        device.behaviour.lock().last_heartbeat = None;
        let connection = Arc::new(Connection::open(device.clone(), self.broker.port()).await?);
        self.plugged.lock().insert(device.id.clone(), Plugged { device, connection });
        self.settle().await;
        Ok(())
    }

    async fn cut(&self, plugged: &Plugged) {
        if plugged.connection.is_open() {
            plugged.connection.cut();
            self.broker.departure_of(&plugged.device.id).await;
        }
    }
}
