//! Shelly relays of the second generation or later: JSON-RPC over MQTT.
//!
//! A relay answers on the topic that a request names as its `src`. We put there what the request was, so an answer
//! can be understood without a record of the question.

use std::sync::Arc;

use async_trait::async_trait;
use nightdesk_domain::devices::circuit::SwitchStatus;
use nightdesk_domain::devices::drivers::{DeviceError, Failure};
use nightdesk_domain::devices::protocol::{Act, Command, Desired};
use nightdesk_domain::{Id, Timestamp};
use serde_json::{Value, json};

use super::mqtt::DeviceHub;
use super::{DeviceDriver, Result, Sent, unsupported};
use crate::clock::Clock;

/// How long a door strike is released for.
const PULSE_SECONDS: u32 = 5;

pub(super) struct ShellyDriver {
    pub hub: Arc<dyn DeviceHub>,
    pub clock: Arc<dyn Clock>,
    pub prefix: String,
    pub channel: u32,
}

impl ShellyDriver {
    async fn call(&self, subject: String, method: &str, params: Value) -> Result<()> {
        let src = format!("{}/reply/{}.{subject}", self.prefix, self.channel);
        let request = json!({"id": 1, "src": src, "method": method, "params": params});
        Ok(self.hub.publish(&format!("{}/rpc", self.prefix), request.to_string().into_bytes()).await?)
    }

    /// A timer inverts the output, so "off" must carry none.
    async fn switch(&self, subject: String, seconds_on: u32) -> Result<()> {
        let params = match seconds_on {
            0 => json!({"id": self.channel, "on": false}),
            _ => json!({"id": self.channel, "on": true, "toggle_after": seconds_on}),
        };
        self.call(subject, "Switch.Set", params).await
    }
}

#[async_trait]
impl DeviceDriver for ShellyDriver {
    async fn send(&self, command: &Command) -> Result<Sent> {
        let Act::Unlock = command.act else { return unsupported() };
        self.switch(format!("unlock.{}", command.command_id), PULSE_SECONDS).await?;
        Ok(Sent::Unconfirmed)
    }

    async fn set_desired(&self, desired: &Desired) -> Result<()> {
        let now = self.clock.now();
        self.switch(format!("set.{}.{}", desired.revision, now.timestamp()), desired.seconds_of_power(now))
            .await
    }

    async fn switch_status(&self, after_revision: Option<u64>) -> Result<Option<SwitchStatus>> {
        let subject = after_revision.map_or("status".to_owned(), |revision| format!("status.{revision}"));
        self.call(subject, "Switch.GetStatus", json!({"id": self.channel})).await.map(|()| None)
    }
}

/// What a relay says of one channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Unlocked {
        command_id: Id,
    },
    Switched {
        revision: u64,
        sent_at: Timestamp,
    },
    Status {
        status: SwitchStatus,
        after_revision: Option<u64>,
    },
    /// Its output has changed, for whatever reason.
    Changed {
        is_on: bool,
    },
    Refused(DeviceError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayMessage {
    /// It has connected and subscribed, and may have restarted.
    Online,
    Reports(Vec<(u32, Report)>),
}

impl RelayMessage {
    /// `topic` is what follows the relay's prefix. `None` for a message that tells us nothing.
    pub fn read(topic: &str, payload: &[u8]) -> Option<Self> {
        let frame: Value = serde_json::from_slice(payload).ok()?;
        match Vec::from_iter(topic.split('/'))[..] {
            ["online"] => (frame == true).then_some(Self::Online),
            ["reply", subject, "rpc"] => Some(Self::Reports(vec![reply(subject, &frame)?])),
            ["events", "rpc"] => {
                let changes = frame["params"].as_object()?.iter().filter_map(|(component, fields)| {
                    let channel = component.strip_prefix("switch:")?.parse().ok()?;
                    Some((channel, Report::Changed { is_on: fields["output"].as_bool()? }))
                });
                Some(Vec::from_iter(changes)).filter(|changes| !changes.is_empty()).map(Self::Reports)
            }
            _ => None,
        }
    }
}

fn reply(subject: &str, frame: &Value) -> Option<(u32, Report)> {
    let parts = Vec::from_iter(subject.split('.'));
    let report = match (&parts[1..], frame.get("result")) {
        (_, None) => {
            let error = frame.get("error")?;
            let said = format!("{} {}", error["code"], error["message"].as_str().unwrap_or_default());
            Report::Refused(DeviceError::new(Failure::Refused, said))
        }
        (["unlock", command_id], _) => Report::Unlocked { command_id: command_id.parse().ok()? },
        (["set", revision, sent_at], _) => Report::Switched {
            revision: revision.parse().ok()?,
            sent_at: Timestamp::from_timestamp(sent_at.parse().ok()?, 0)?,
        },
        (["status", revision @ ..], Some(result)) => Report::Status {
            status: status(result)?,
            after_revision: revision.first().and_then(|revision| revision.parse().ok()),
        },
        _ => return None,
    };
    Some((parts[0].parse().ok()?, report))
}

/// The relay's clock may be wrong, so only the timer's length is used.
fn status(result: &Value) -> Option<SwitchStatus> {
    let is_on = result["output"].as_bool()?;
    Some(SwitchStatus {
        is_on,
        timer_seconds: result["timer_duration"].as_f64().map(|seconds| seconds as u32),
        has_tripped: !is_on && result["errors"].as_array().is_some_and(|errors| !errors.is_empty()),
    })
}
