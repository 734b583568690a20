//! Setting when a bought device is next polled.

use nightdesk_domain::devices::Device;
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

/// Has a device asked how it is, and switches nothing.
pub async fn read_back(tx: &Tx, device: &Device) -> Result<()> {
    if device.kind.is_circuit() { wake(tx, &device.device_id) } else { prompt(tx, &device.device_id).await }
}

/// Has a lock's codes compared with its bookings again. Does nothing for another device.
pub async fn reload_codes(tx: &Tx, device_id: &Id) -> Result<()> {
    let Some(mut schedule) = tx.get(items::schedule(device_id)).await? else { return Ok(()) };
    schedule.confirm(0, tx.now());
    tx.put(&schedule)?;
    wake(tx, device_id)
}
