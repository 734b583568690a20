use nightdesk_domain::devices::protocol::{Act, DeviceKind};
use nightdesk_domain::devices::testing::{Awaited, DeviceTest};
use nightdesk_domain::refusal::require;
use nightdesk_domain::venues::speech::Occasion;

use crate::prelude::*;
use crate::workflows::devices::{commands, enrolment};
use crate::workflows::venues::places;
use crate::workflows::visits::outages;

pub fn endpoint() -> Function {
    let summary = "Unlock a door, switch a circuit on for 20 seconds, or make a speaker speak. \
                   The device's `test` then gives its answer";
    Endpoint::post("/api/admin/device/test", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    device_id: Id,
}

async fn decide(tx: Tx, call: Call, Input { device_id }: Input) -> Result<Empty> {
    let device = enrolment::managed(&tx, &call, &device_id).await?;
    if !device.kind.can_be_tested() {
        let cause =
            phrase!("This device takes no commands, so it cannot be tested.", "该设备不接收指令，无法测试。");
        return Err(Reason::WrongState.saying(cause).into());
    }
    let mut state = None;
    if let Some(resource_id) = &device.resource_id {
        let room = state.insert(places::state(&tx, resource_id).await?);
        require(room.party_id(tx.now()).is_none(), Reason::RoomInUse)?;
    }
    let awaited = match state.filter(|_| device.kind.is_circuit()) {
        Some(mut state) => {
            let revision = state.test_circuit(&device_id, tx.now());
            places::save_state(&tx, &state).await?;
            Awaited::Power(revision)
        }
        None if device.kind == DeviceKind::Door => {
            Awaited::Command(commands::issue(&tx, &device_id, Act::Unlock, None)?.command_id)
        }
        None => {
            let venue = tx.peek_required(items::venue(&device.venue_id)).await?;
            let plain = || phrase!("This is a test.", "这是一条测试播报。").into_language(venue.language);
            let text = venue.speech.words_for(Occasion::Start, venue.language).unwrap_or_else(plain);
            Awaited::Command(commands::issue(&tx, &device_id, Act::Announce { text }, None)?.command_id)
        }
    };
    let (_, mut health) = outages::load(&tx, &device_id).await?;
    health.test = Some(DeviceTest::new(awaited, tx.now()));
    tx.put(&health)?;
    call.audit(&tx, Some(&device.scope()), &device_id, None)?;
    Ok(Empty {})
}
