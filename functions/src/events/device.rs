use nightdesk_domain::device_protocol::DeviceEvent;

use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::workflows::commands::{self, CommandRef};
use crate::workflows::doors::DoorCode;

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
    let outcome = match serde_json::from_value(event) {
        Ok(event) => take(&app, &device_id, event).await,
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

async fn take(app: &App, device_id: &Id, event: DeviceEvent) -> Result<()> {
    match event {
        DeviceEvent::Confirmed { command_id } => {
            let command_id = command_id.parse().map_err(|_| Reason::InvalidInput)?;
            let command = CommandRef { device_id: device_id.clone(), command_id };
            app.commit(|tx| commands::confirm(tx, &command)).await
        }
        DeviceEvent::CodeScanned { code } => {
            let code = DoorCode::unseal(&app.signer().await?, code.trim()).ok_or(Reason::BadCredentials)?;
            let command = app.commit(|tx| code.redeem(tx, device_id)).await?;
            commands::send_at_once(app, &command).await;
            Ok(())
        }
    }
}
