use nightdesk_domain::device_protocol::DeviceEvent;

use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::workflows::device_events;

pub fn function() -> Function {
    let touches = [Touch::ReadTable, Touch::WriteTable, Touch::Tokens, Touch::Devices];
    Function::on_event(
        "events-device",
        "Takes what a device has published",
        Trigger::DeviceEvent,
        &touches,
        handle,
    )
}

/// The IoT rule takes `device_id` from the topic, on which only that device may publish.
#[derive(Deserialize)]
struct Published {
    device_id: Id,
    #[serde(default)]
    event: serde_json::Value,
}

async fn handle(app: App, Published { device_id, event }: Published) -> Result<()> {
    let outcome = match serde_json::from_value::<DeviceEvent>(event) {
        Ok(event) => device_events::take(&app, &device_id, &event).await,
        // The cause could quote a door code, so it stays out of the log.
        Err(_) => Err(Reason::InvalidInput.into()),
    };
    match outcome {
        // A refusal is the device's affair, and no dead letter.
        Err(Error::Refused(refusal)) if refusal.reason != Reason::ProviderBusy => {
            tracing::info!(%device_id, reason = refusal.reason.name(), "a device event was refused");
            Ok(())
        }
        outcome => outcome,
    }
}
