//! Keeping a lock's emergency codes secret and in step with the lock.

use chrono::TimeDelta;
use nightdesk_domain::devices::emergency_codes::EmergencyCodes;
use nightdesk_domain::devices::protocol::Act;
use nightdesk_domain::effects::Action;
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::devices::enrolment;
use crate::workflows::{effects, visits};

const LOOK_AGAIN: TimeDelta = TimeDelta::minutes(5);

/// Has [`renew`] look at the lock's codes until there is nothing left to do.
pub fn keep_watch(tx: &Tx, device_id: &Id) -> Result<()> {
    effects::schedule(tx, Action::RenewCodes { device_id: device_id.clone() }, tx.now() + LOOK_AGAIN)
}

/// Sends the lock new codes, or those that it has yet to confirm.
pub fn rotate(tx: &Tx, held: &mut EmergencyCodes) -> Result<CommandRef> {
    let codes = match &held.rotation {
        Some(rotation) => rotation.digits(),
        None => enrolment::fresh_emergency_codes()?,
    };
    let command = commands::issue(tx, &held.device_id, Act::LoadCodes { codes: codes.clone() }, None)?;
    held.await_confirmation(&command.command_id, codes);
    tx.put(held)?;
    Ok(command)
}

/// A code that was sent and never typed would let its holder in on later parties. Returns when to look again.
pub async fn renew(tx: Tx, device_id: &Id) -> Result<Option<Timestamp>> {
    let Some(mut held) = tx.get(items::emergency_codes(device_id)).await? else { return Ok(None) };
    let holders = visits::peek_all(&tx, held.outstanding().collect()).await?;
    if held.rotation.is_none() && held.outstanding().next().is_none() {
        return Ok(None);
    }
    let room = tx.peek(items::device(device_id)).await?.and_then(|lock| lock.resource_id);
    let has_left = |visit: &Visit| {
        visit.state().is_over() || room.as_ref().is_some_and(|room| *room != visit.resource_id)
    };
    if held.rotation.is_some() || holders.iter().all(has_left) {
        rotate(&tx, &mut held)?;
    }
    Ok(Some(tx.now() + LOOK_AGAIN))
}
