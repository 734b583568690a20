//! A virtual Shelly as an MQTT client.

use std::sync::Arc;

use nightdesk_gateways::clock::Clock;
use parking_lot::Mutex;

use super::connection::{Firmware, Message};
use crate::vendors::shelly::{Published, Relay};

pub(super) struct VirtualRelay {
    pub client_id: String,
    pub relay: Mutex<Relay>,
    pub clock: Arc<dyn Clock>,
}

fn messages(published: Vec<Published>) -> Vec<Message> {
    published.into_iter().map(|(topic, payload)| Message { topic, payload }).collect()
}

impl Firmware for VirtualRelay {
    fn client_id(&self) -> &str {
        &self.client_id
    }

    fn subscriptions(&self) -> Vec<String> {
        vec![format!("{}/rpc", self.relay.lock().prefix)]
    }

    /// What changed while it was away is never notified.
    fn greetings(&self) -> Vec<Message> {
        self.tick();
        messages(vec![self.relay.lock().greeting()])
    }

    fn answer(&self, _: &str, payload: &[u8]) -> anyhow::Result<Vec<Message>> {
        Ok(messages(
            self.relay.lock().answer(&serde_json::from_slice(payload)?, self.clock.now().timestamp()),
        ))
    }

    fn tick(&self) -> Vec<Message> {
        messages(self.relay.lock().tick(self.clock.now().timestamp()))
    }
}
