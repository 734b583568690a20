//! A device's MQTT connection. Its session is clean, so no command waits for it while it is away.

use std::sync::Arc;

use anyhow::{Context, ensure};
use rumqttc::{AsyncClient, Event, EventLoop, MqttOptions, Packet, QoS};
use tokio::sync::watch;
use tokio::task::AbortHandle;

use super::device::{Device, Message};
use crate::broker::MAX_PACKET_BYTES;

const QUEUED_REQUESTS: usize = 1024;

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
    /// Returns once the broker has the device's subscriptions and its request for the shadow.
    pub async fn open(device: Arc<Device>, port: u16) -> anyhow::Result<Self> {
        let mut options = MqttOptions::new(&device.id, "127.0.0.1", port);
        options
            .set_manual_acks(true)
            .set_max_packet_size(MAX_PACKET_BYTES as usize, MAX_PACKET_BYTES as usize);
        let (client, mut network) = AsyncClient::new(options, QUEUED_REQUESTS);
        network.network_options.set_tcp_nodelay(true);
        network.poll().await.with_context(|| format!("connecting {}", device.id))?;
        for topic in device.subscriptions() {
            client.try_subscribe(topic, QoS::AtLeastOnce)?;
        }

        let shadow_request = device.shadow_request();
        let greetings = device.behaviour.lock().greetings();
        let greetings = Vec::from_iter(greetings.iter().map(|event| device.event(event)));
        let outbox = Outbox { client, progress: watch::Sender::default() };
        let listening = tokio::spawn(listen(device, network, outbox.clone())).abort_handle();
        let connection = Self { outbox, listening };
        connection.publish(shadow_request).await?;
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

async fn listen(device: Arc<Device>, mut network: EventLoop, outbox: Outbox) {
    let error = loop {
        if let Err(error) = handle_next(&device, &mut network, &outbox).await {
            break error;
        }
    };
    tracing::warn!(device_id = device.id, %error, "a virtual device lost its connection");
    outbox.close();
}

async fn handle_next(device: &Device, network: &mut EventLoop, outbox: &Outbox) -> anyhow::Result<()> {
    match network.poll().await? {
        Event::Incoming(Packet::Publish(message)) => {
            match device.answer(&message.topic, &message.payload) {
                Ok(Some(answer)) => _ = outbox.send(answer)?,
                Ok(None) => {}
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
