//! Setting when a bought device is next polled.

use nightdesk_domain::effects::Action;

use crate::prelude::*;
use crate::workflows::effects;

pub fn schedule(tx: &Tx, device_id: &Id, at: Option<Timestamp>) -> Result<()> {
    let action = Action::PollDevice { device_id: device_id.clone() };
    match at {
        Some(at) => return effects::schedule(tx, action, at),
        None => effects::unschedule(tx, &action),
    }
    Ok(())
}

/// Has it look at what is wanted of it. That calls the device only if there is something to do.
pub fn wake(tx: &Tx, device_id: &Id) -> Result<()> {
    schedule(tx, device_id, Some(tx.now()))
}

/// Has a circuit switched again, or a lock read back. Does nothing for a device that is not polled.
pub async fn prompt(tx: &Tx, device_id: &Id) -> Result<()> {
    let Some(mut poll) = tx.get(items::poll(device_id)).await? else { return Ok(()) };
    poll.is_prompted = true;
    tx.put(&poll)?;
    wake(tx, device_id)
}
