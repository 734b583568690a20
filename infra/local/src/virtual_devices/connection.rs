//! A device's MQTT connection. Its session is clean, so no command waits for it while it is away.

use std::sync::Arc;

use anyhow::{Context, ensure};
use rumqttc::{AsyncClient, Event, EventLoop, MqttOptions, Packet, QoS};
use serde_json::Value;
use tokio::sync::watch;
use tokio::task::AbortHandle;

use crate::broker::MAX_PACKET_BYTES;

const QUEUED_REQUESTS: usize = 1024;

pub(super) struct Message {
    pub topic: String,
    pub payload: Value,
}

/// A client's side of a protocol.
pub(super) trait Firmware: Send + Sync {
    fn client_id(&self) -> &str;
    fn subscriptions(&self) -> Vec<String>;
    /// What it publishes on connecting.
    fn greetings(&self) -> Vec<Message>;
    fn answer(&self, topic: &str, payload: &[u8]) -> anyhow::Result<Vec<Message>>;
    /// What it publishes by itself, now that time has passed.
    fn tick(&self) -> Vec<Message>;
}

pub(super) struct Connection {
    outbox: Outbox,
    listening: AbortHandle,
}

#[derive(Clone)]
struct Outbox {
    client: AsyncClient,
    progress: watch::Sender<Progress>,
}

#[derive(Default)]
struct Progress {
    sent: u64,
    acknowledged: u64,
    closed: bool,
}

impl Connection {
    /// Returns once the broker has the device's subscriptions and its greetings.
    pub async fn open(device: Arc<dyn Firmware>, port: u16) -> anyhow::Result<Self> {
        let mut options = MqttOptions::new(device.client_id(), "127.0.0.1", port);
        options
            .set_manual_acks(true)
            .set_max_packet_size(MAX_PACKET_BYTES as usize, MAX_PACKET_BYTES as usize);
        let (client, mut network) = AsyncClient::new(options, QUEUED_REQUESTS);
        network.network_options.set_tcp_nodelay(true);
        network.poll().await.with_context(|| format!("connecting {}", device.client_id()))?;
        for topic in device.subscriptions() {
            client.try_subscribe(topic, QoS::AtLeastOnce)?;
        }

        let greetings = device.greetings();
        let outbox = Outbox { client, progress: watch::Sender::default() };
        let listening = tokio::spawn(listen(device, network, outbox.clone())).abort_handle();
        let connection = Self { outbox, listening };
        for greeting in greetings {
            connection.publish(greeting).await?;
        }
        Ok(connection)
    }

    pub fn is_open(&self) -> bool {
        !self.outbox.progress.borrow().closed
    }

    /// Returns once the broker has acknowledged the message.
    pub async fn publish(&self, message: Message) -> anyhow::Result<()> {
        let number = self.outbox.send(message)?;
        let mut progress = self.outbox.progress.subscribe();
        let progress =
            progress.wait_for(|progress| progress.closed || progress.acknowledged >= number).await?;
        ensure!(progress.acknowledged >= number, "the connection was lost");
        Ok(())
    }

    /// Drops the socket with no goodbye, as a failing network would.
    pub fn cut(&self) {
        self.listening.abort();
        self.outbox.close();
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.cut();
    }
}

impl Outbox {
    /// Queues a message and gives its number. The broker acknowledges in the same order.
    fn send(&self, message: Message) -> anyhow::Result<u64> {
        let mut queued = Ok(0);
        self.progress.send_modify(|progress| {
            let payload = message.payload.to_string();
            queued = self.client.try_publish(message.topic, QoS::AtLeastOnce, false, payload).map(|()| {
                progress.sent += 1;
                progress.sent
            });
        });
        Ok(queued?)
    }

    fn close(&self) {
        self.progress.send_modify(|progress| progress.closed = true);
    }
}

async fn listen(device: Arc<dyn Firmware>, mut network: EventLoop, outbox: Outbox) {
    let error = loop {
        if let Err(error) = handle_next(&*device, &mut network, &outbox).await {
            break error;
        }
    };
    tracing::warn!(device_id = device.client_id(), %error, "a virtual device lost its connection");
    outbox.close();
}

async fn handle_next(device: &dyn Firmware, network: &mut EventLoop, outbox: &Outbox) -> anyhow::Result<()> {
    match network.poll().await? {
        Event::Incoming(Packet::Publish(message)) => {
            match device.answer(&message.topic, &message.payload) {
                Ok(answers) => answers.into_iter().try_for_each(|answer| outbox.send(answer).map(drop))?,
                Err(error) => tracing::warn!(topic = message.topic, %error, "a message went unanswered"),
            }
            // After the answer, so that a broker that has the acknowledgement has the answer too.
            outbox.client.try_ack(&message)?;
        }
        Event::Incoming(Packet::PubAck(_)) => {
            outbox.progress.send_modify(|progress| progress.acknowledged += 1)
        }
        _ => {}
    }
    Ok(())
}
