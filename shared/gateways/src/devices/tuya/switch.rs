//! A switch or breaker. Its countdown inverts the output, so one must run exactly while it is on.

use http::Method;
use nightdesk_domain::devices::circuit::SwitchStatus;
use nightdesk_domain::devices::drivers::Unit;
use nightdesk_domain::devices::protocol::Desired;
use serde_json::{Value, json};

use super::{Detail, Device, Result};

/// Some models take no more. A longer visit has it renewed.
const LONGEST_COUNTDOWN: u32 = 43_200;

/// A breaker's one output has no number, and is our channel 0.
fn switch_code(channel: u32) -> String {
    if channel == 0 { "switch".to_owned() } else { format!("switch_{channel}") }
}

fn countdown_code(channel: u32) -> String {
    format!("countdown_{}", channel.max(1))
}

pub(super) fn channels(detail: &Detail) -> Vec<u32> {
    let values = detail.values();
    let has = |channel: &u32| values.contains_key(&*switch_code(*channel));
    // Beside numbered outputs, `switch` is the master of them all.
    (u32::from(has(&1))..=Unit::MAX_CHANNEL).filter(has).collect()
}

pub(super) fn has_timer(detail: &Detail, channel: u32) -> bool {
    detail.values().contains_key(&*countdown_code(channel))
}

pub(super) fn status(detail: &Detail, channel: u32) -> SwitchStatus {
    let values = detail.values();
    let number = |code: &str| values.get(code).and_then(|value| value.as_u64()).filter(|number| *number > 0);
    let is_on = values.get(&*switch_code(channel)).is_some_and(|value| **value == true);
    SwitchStatus {
        is_on,
        timer_seconds: number(&countdown_code(channel)).and_then(|seconds| seconds.try_into().ok()),
        has_tripped: !is_on && number("fault").is_some(),
    }
}

impl Device {
    /// Switching can cancel the countdown. So that goes second, and an output that is on already is not switched.
    pub(super) async fn switch(&self, desired: &Desired) -> Result<()> {
        let seconds_left = || desired.seconds_of_power(self.cloud.0.clock.now());
        let is_on = seconds_left() > 0;
        if !is_on || !status(&self.detail_if_online().await?, self.channel).is_on {
            self.command(switch_code(self.channel), is_on.into()).await?;
        }
        let countdown = if is_on { seconds_left().clamp(1, LONGEST_COUNTDOWN) } else { 0 };
        self.command(countdown_code(self.channel), countdown.into()).await
    }

    async fn command(&self, code: String, value: Value) -> Result<()> {
        let body = json!({"commands": [{"code": code, "value": value}]});
        self.call::<Value>(Method::POST, "/v1.0/iot-03/devices/{id}/commands", Some(body)).await.map(drop)
    }
}
