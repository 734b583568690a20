//! One device's side of the protocol: which topics it hears, and what it publishes in answer.

use std::sync::Arc;

use nightdesk_domain::devices::protocol::{Command, Desired, DeviceEvent, Topics};
use nightdesk_gateways::clock::Clock;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};

use super::behaviour::{Behaviour, Obeyed};
use super::journal::Journal;
use crate::broker::shadow_topic;

pub(super) struct Message {
    pub topic: String,
    pub payload: Value,
}

pub(super) struct Device {
    pub id: String,
    pub behaviour: Mutex<Behaviour>,
    pub topics: Topics,
    pub clock: Arc<dyn Clock>,
    pub journal: Journal,
}

impl Device {
    /// Whole documents, not deltas. A delta is relative to `reported`, so while a report is on its way
    /// it leaves out a field that has changed and changed back.
    pub fn subscriptions(&self) -> [String; 3] {
        [
            self.topics.command(&self.id),
            shadow_topic(&self.id, "get/accepted"),
            shadow_topic(&self.id, "update/documents"),
        ]
    }

    pub fn shadow_request(&self) -> Message {
        Message { topic: shadow_topic(&self.id, "get"), payload: json!({}) }
    }

    pub fn event(&self, event: &DeviceEvent) -> Message {
        Message { topic: self.topics.direct_event(&self.id), payload: json!(event) }
    }

    pub fn answer(&self, topic: &str, payload: &[u8]) -> anyhow::Result<Option<Message>> {
        if topic == self.topics.command(&self.id) {
            return self.obey(serde_json::from_slice(payload)?);
        }
        let document: Value = serde_json::from_slice(payload)?;
        Ok(self.follow(&document.get("current").unwrap_or(&document)["state"]))
    }

    fn obey(&self, command: Command) -> anyhow::Result<Option<Message>> {
        let obeyed = self.behaviour.lock().obey(&command, self.clock.now().timestamp());
        match obeyed {
            Obeyed::No => return Ok(None),
            Obeyed::Now => self.journal.record(&self.id, &command)?,
            Obeyed::Earlier => {}
        }
        Ok(Some(self.event(&self.behaviour.lock().confirmation(command))))
    }

    fn follow(&self, state: &Value) -> Option<Message> {
        let section = |name| Desired::deserialize(&state[name]).ok();
        let applied = self.behaviour.lock().follow(
            section("desired"),
            section("reported"),
            self.clock.now().timestamp(),
        )?;
        Some(Message {
            topic: shadow_topic(&self.id, "update"),
            payload: json!({"state": {"reported": applied}}),
        })
    }
}
