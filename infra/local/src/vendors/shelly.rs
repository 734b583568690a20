//! A Shelly with four outputs: its RPC methods and notifications. It is pure, given the time.

use nightdesk_domain::devices::protocol::DeviceKind;
use serde_json::{Value, json};

use super::hardware::Output;
use crate::virtual_devices::DeviceView;

pub const OUTPUTS: usize = 4;
const HARDWARE_ID: &str = "shellypro4pm-virtual";

/// A topic with its payload.
pub type Published = (String, Value);

pub struct Relay {
    pub prefix: String,
    outputs: [Output; OUTPUTS],
}

impl Relay {
    pub fn new(prefix: String) -> Self {
        Self { prefix, outputs: Default::default() }
    }

    pub fn greeting(&self) -> Published {
        (format!("{}/online", self.prefix), true.into())
    }

    /// Lets its timers run, and gives the notifications of what has changed.
    pub fn tick(&mut self, now: i64) -> Vec<Published> {
        let before = self.outputs;
        self.outputs = before.map(|output| output.at(now));
        self.notifications(&before, now)
    }

    /// Takes a frame from `PREFIX/rpc`.
    pub fn answer(&mut self, request: &Value, now: i64) -> Vec<Published> {
        let mut published = self.tick(now);
        let before = self.outputs;
        let mut reply = json!({"id": request["id"], "src": HARDWARE_ID, "dst": request["src"]});
        match self.call(request["method"].as_str().unwrap_or_default(), &request["params"], now) {
            Ok(result) => reply["result"] = result,
            Err((code, message)) => reply["error"] = json!({"code": code, "message": message}),
        }
        published.extend(request["src"].as_str().map(|src| (format!("{src}/rpc"), reply)));
        published.extend(self.notifications(&before, now));
        published.extend(self.tick(now));
        published
    }

    fn call(&mut self, method: &str, params: &Value, now: i64) -> Result<Value, (i32, String)> {
        let missing = |name: &str| (-103, format!("Missing required argument '{name}'!"));
        if !["Switch.Set", "Switch.GetStatus"].contains(&method) {
            return Err((404, format!("No handler for {method}")));
        }
        let id = params["id"].as_u64().ok_or_else(|| missing("id"))?;
        let output = self
            .outputs
            .get_mut(id as usize)
            .ok_or((-105, format!("Argument 'id', value {id} not found!")))?;
        if method == "Switch.GetStatus" {
            let mut status = json!({"id": id, "source": "MQTT", "output": output.is_on});
            if let Some((start, length)) = output.timer {
                (status["timer_started_at"], status["timer_duration"]) = (start.into(), length.into());
            }
            if output.has_tripped {
                status["errors"] = json!(["overpower"]);
            }
            return Ok(status);
        }
        let was_on = output.is_on;
        output.switch(params["on"].as_bool().ok_or_else(|| missing("on"))?);
        output.timer = params["toggle_after"].as_i64().map(|seconds| (now, seconds));
        Ok(json!({"was_on": was_on}))
    }

    fn notifications(&self, before: &[Output], now: i64) -> Vec<Published> {
        let changed =
            self.outputs.iter().enumerate().filter(|(id, output)| before[*id].is_on != output.is_on);
        let notify = |(id, output): (usize, &Output)| {
            let params = json!({"ts": now, format!("switch:{id}"): {"id": id, "output": output.is_on}});
            let frame = json!({"src": HARDWARE_ID, "dst": format!("{}/events", self.prefix), "method": "NotifyStatus", "params": params});
            (format!("{}/events/rpc", self.prefix), frame)
        };
        changed.map(notify).collect()
    }

    /// It is set to start off, and its timers do not outlast a restart.
    pub fn cut_power(&mut self) {
        self.outputs.iter_mut().for_each(Output::lose_power);
    }

    pub fn set_overloaded(&mut self, channel: u32, is_overloaded: bool) {
        self.outputs
            .iter_mut()
            .skip(channel as usize)
            .take(1)
            .for_each(|output| output.is_overloaded = is_overloaded);
    }

    pub fn is_overloaded(&self) -> bool {
        self.outputs.iter().any(|output| output.is_overloaded)
    }

    pub fn view(&self, channel: u32, kind: DeviceKind, connected: bool, now: i64) -> DeviceView {
        let output = self.outputs.get(channel as usize).map(|output| output.at(now)).unwrap_or_default();
        let unlocks = if kind == DeviceKind::Door { output.times_switched_on } else { 0 };
        DeviceView { unlocks, ..DeviceView::idle(kind, connected).with_power(output.is_on) }
    }
}
