use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use nightdesk_gateways::devices::shelly::RelayMessage;
use tracing::{Instrument, field};

use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::workflows::orchestration::devices::relay_messages;

pub fn function() -> Function {
    let capabilities = [Capability::ReadTable, Capability::WriteTable, Capability::Devices];
    let summary = "Takes what a Shelly relay has published";
    Function::on_event("events-relay", summary, Trigger::RelayMessage, &capabilities, handle)
}

/// Only the relay that the topic names may publish on it. The payload is in base64, since it need not be an object.
#[derive(Deserialize)]
struct Published {
    topic: String,
    payload: String,
}

impl Published {
    fn read(&self) -> Option<(Id, RelayMessage)> {
        let [_root, relay_id, _shelly, rest] = Vec::from_iter(self.topic.splitn(4, '/')).try_into().ok()?;
        relay_id.parse().ok().zip(RelayMessage::read(rest, &STANDARD.decode(&self.payload).ok()?))
    }
}

async fn handle(app: App, published: Published) -> Result<()> {
    let Some((relay_id, message)) = published.read() else { return Ok(()) };
    let span = tracing::info_span!("relay", %relay_id, order_id = field::Empty);
    let outcome = relay_messages::take(&app, &relay_id, message).instrument(span.clone()).await;
    // Answers to polls would be most of the log.
    if outcome.is_err() {
        span.in_scope(|| telemetry::finish("relay message", &outcome));
    }
    match outcome {
        Err(Error::Refused(refusal)) if refusal.reason == Reason::NotFound => Ok(()),
        outcome => outcome,
    }
}
