use nightdesk_domain::devices::protocol::{Act, DeviceKind};
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::devices::enrolment;

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/door/open", Access::Staff(Permission::Manage), "Unlock a door")
        .with_capability(Capability::Devices)
        .handler(handle)
}

async fn handle(call: Call, input: DeviceAct) -> Result<CommandRef> {
    let call = &call;
    let input = &input;
    let unlock = |tx: Tx| async move {
        let door = enrolment::managed(&tx, call, &input.device_id).await?;
        require(door.kind == DeviceKind::Door, Reason::NoDoor)?;
        call.audit(&tx, Some(&door.scope()), &door.device_id, Some(input.reason.clone()))?;
        commands::issue(&tx, &door.device_id, Act::Unlock, None)
    };
    let command = call.command(unlock).await?;
    commands::send_at_once(&call.app, &command).await;
    Ok(command)
}
