use nightdesk_domain::device_protocol::Act;
use nightdesk_domain::emergency::Rotation;

use crate::prelude::*;
use crate::workflows::commands::{self, CommandRef};
use crate::workflows::fleet;

pub fn endpoint() -> Function {
    let summary = "Send a lock new emergency codes. The old ones hold until it confirms";
    Endpoint::post("/api/admin/door/rotate-codes", Access::Staff(Duty::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: DeviceAct) -> Result<CommandRef> {
    let door = fleet::managed(&tx, &call, &input.device_id).await?;
    let mut held = tx.get(items::emergency_codes(&door.device_id)).await?.ok_or(Reason::NoDoor)?;
    let digits = fleet::fresh_emergency_codes()?;
    let command = commands::issue(&tx, &door.device_id, Act::LoadCodes { codes: digits.clone() }, None)?;
    held.rotation = Some(Rotation { command_id: command.command_id.clone(), digits });
    tx.put(&held)?;
    call.audit(&tx, Some(&door.scope()), &door.device_id, Some(input.reason))?;
    Ok(command)
}
