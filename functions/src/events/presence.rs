use nightdesk_domain::devices::drivers::Driver;
use nightdesk_domain::devices::health::ConnectionEvent;

use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::workflows::visits::outages;

pub fn function() -> Function {
    let summary = "Takes the broker's word that a device has connected or gone";
    Function::on_event(
        "events-presence",
        summary,
        Trigger::Presence,
        &[Capability::ReadTable, Capability::WriteTable],
        handle,
    )
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Lifecycle {
    client_id: String,
    timestamp: i64,
    event_type: String,
    #[serde(default)]
    version_number: u64,
}

/// The rule hears every client in the AWS account, and most may not be ours.
async fn handle(app: App, event: Lifecycle) -> Result<()> {
    let connected = event.event_type == "connected";
    let (Ok(client_id), true) = (event.client_id.parse(), connected || event.event_type == "disconnected")
    else {
        return Ok(());
    };
    let event = ConnectionEvent { timestamp_ms: event.timestamp, version: event.version_number, connected };
    let device_ids = match app.store.get(items::unit(Driver::Shelly, &client_id)).await? {
        Some(relay) => relay.device_ids().cloned().collect(),
        None => vec![client_id],
    };
    for device_id in &device_ids {
        match app.commit(|tx| outages::connection(tx, device_id, event)).await {
            Err(Error::Refused(refusal)) if refusal.reason == Reason::NotFound => {}
            outcome => outcome?,
        }
    }
    Ok(())
}
