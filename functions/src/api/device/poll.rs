use nightdesk_domain::devices::Delivery;
use nightdesk_domain::devices::protocol::{Command, Desired};

use crate::prelude::*;
use crate::workflows::venues::places;
use crate::workflows::visits::outages;

pub fn endpoint() -> Function {
    let summary = "For a device without MQTT: its desired state and waiting commands. Ask every 3 seconds";
    Endpoint::get("/api/device/poll", Access::Device, summary)
        .with_capability(Capability::WriteTable)
        .throttled(1000)
        .handler(handle)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Instructions {
    /// Unix seconds, for a device with no clock of its own.
    now: i64,
    desired: Desired,
    /// Oldest first. Each stays here until it is confirmed or expires.
    commands: Vec<Command>,
}

async fn handle(call: Call, _: Empty) -> Result<Instructions> {
    let device = call.device()?;
    call.app.commit(|tx| outages::poll(tx, &device.device_id)).await?;
    let tx = call.app.snapshot();
    let now = tx.now();
    tx.prefetch(items::schedule(&device.device_id));
    let desired = match &device.resource_id {
        Some(resource_id) => places::state(&tx, resource_id).await?.desired_for(&device.reference(), now),
        None => Desired::default(),
    };
    let latest = Span { newest_first: true, ..Span::first(10) };
    let deliveries = call.app.store.page(&items::deliveries(&device.device_id), &latest).await?.items;
    let commands = deliveries.iter().rev().filter(|delivery| delivery.is_waiting(now)).map(Delivery::command);
    let schedule = tx.peek(items::schedule(&device.device_id)).await?;
    let commands = commands.chain(schedule.and_then(|schedule| schedule.command(now)));
    Ok(Instructions { now: now.timestamp(), desired, commands: commands.collect() })
}
