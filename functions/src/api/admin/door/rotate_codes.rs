use crate::prelude::*;
use crate::workflows::devices::commands::CommandRef;
use crate::workflows::devices::enrolment;
use crate::workflows::visits::emergency_codes;

pub fn endpoint() -> Function {
    let summary = "Send a lock new emergency codes. The old ones hold until it confirms";
    Endpoint::post("/api/admin/door/rotate-codes", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: DeviceAct) -> Result<CommandRef> {
    let door = enrolment::managed(&tx, &call, &input.device_id).await?;
    if !door.capabilities().emergency_codes {
        let cause = phrase!("This lock holds no emergency codes.", "该门锁不支持预存应急密码。");
        return Err(Reason::WrongState.saying(cause).into());
    }
    let mut held = tx.get(items::emergency_codes(&door.device_id)).await?.ok_or(Reason::NoDoor)?;
    let command = emergency_codes::rotate(&tx, &mut held)?;
    emergency_codes::keep_watch(&tx, &door.device_id)?;
    call.audit(&tx, Some(&door.scope()), &door.device_id, Some(input.reason))?;
    Ok(command)
}
