//! Making the codes on a lock equal to its schedule. Each try starts from the vendor's list, so a lost reply
//! neither doubles a code nor leaves one behind.

use async_trait::async_trait;
use chrono::TimeDelta;
use nightdesk_domain::devices::drivers::Failure;
use nightdesk_domain::devices::passcodes::fingerprint;
use nightdesk_domain::devices::protocol::DeviceBooking;

use super::{Result, Sent};
use crate::clock::Clock;

/// Marks our codes among those that the owner has made.
const PREFIX: &str = "nd-";
/// No change starts after this, so that the last ends before the function must.
const TIME_TO_WORK: TimeDelta = TimeDelta::seconds(8);

pub(super) struct Listed {
    pub id: String,
    pub name: String,
    /// Unix seconds.
    pub from: i64,
    pub until: i64,
    /// The vendor has it, and the lock has yet to.
    pub is_pending: bool,
}

pub(super) struct Wanted<'a> {
    pub name: String,
    pub digits: &'a str,
    pub from: i64,
    pub until: i64,
}

#[async_trait]
pub(super) trait Keypad: Sync {
    async fn list(&self) -> Result<Vec<Listed>>;
    async fn add(&self, code: &Wanted<'_>) -> Result<Sent>;
    async fn change(&self, id: &str, code: &Wanted<'_>) -> Result<Sent>;
    async fn remove(&self, id: &str) -> Result<()>;
}

pub(super) fn fingerprint_in(name: &str) -> Option<u32> {
    u32::from_str_radix(name.strip_prefix(PREFIX)?, 16).ok()
}

/// Locks keep minutes, so the times are rounded inward.
fn wanted(booking: &DeviceBooking) -> Option<Wanted<'_>> {
    let digits = booking.code.as_deref()?;
    let name = format!("{PREFIX}{:08x}", fingerprint(digits));
    Some(Wanted { name, digits, from: (booking.from + 59) / 60 * 60, until: booking.until / 60 * 60 })
}

/// Withdrawals come first, and then the soonest bookings. One code that is refused does not hold up the rest.
pub(super) async fn load(
    keypad: &impl Keypad,
    bookings: &[DeviceBooking],
    clock: &dyn Clock,
) -> Result<Sent> {
    let stop_at = clock.now() + TIME_TO_WORK;
    let mut wanted = Vec::from_iter(bookings.iter().filter_map(wanted));
    wanted.retain(|code| clock.now().timestamp().max(code.from) < code.until);
    wanted.sort_by_key(|code| code.from);
    let mut listed = keypad.list().await?;
    listed.retain(|code| fingerprint_in(&code.name).is_some());

    let unwanted = listed.iter().filter(|held| wanted.iter().all(|code| code.name != held.name));
    let withdrawals = unwanted.map(|held| (Some(held), None));
    let loads = wanted.iter().map(|code| (listed.iter().find(|held| held.name == code.name), Some(code)));
    let mut outcome = Ok(Sent::Confirmed);
    for step in Vec::from_iter(withdrawals.chain(loads)) {
        let sent = match step {
            (Some(held), Some(_)) if held.is_pending => Ok(Sent::Unconfirmed),
            (Some(held), Some(code)) if (held.from, held.until) == (code.from, code.until) => continue,
            _ if stop_at <= clock.now() => Ok(Sent::Unconfirmed),
            (Some(held), Some(code)) => keypad.change(&held.id, code).await,
            (Some(held), None) => keypad.remove(&held.id).await.map(|()| Sent::Confirmed),
            (None, Some(code)) => keypad.add(code).await,
            (None, None) => continue,
        };
        match sent {
            Ok(Sent::Confirmed) => {}
            Err(error) if error.failure != Failure::Refused => return Err(error),
            sent => outcome = outcome.and(sent),
        }
    }
    outcome
}
