//! Making the codes on a lock equal to its schedule. Each try starts from the vendor's list, so a lost reply
//! neither doubles a code nor leaves one behind.

use async_trait::async_trait;
use chrono::TimeDelta;
use nightdesk_domain::devices::drivers::{DeviceError, Failure};
use nightdesk_domain::devices::passcodes::fingerprint;
use nightdesk_domain::devices::protocol::DeviceBooking;

use super::{Loaded, Result, Sent};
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
    pub delivery: Delivery,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    Done,
    /// The vendor has taken a change that the lock has yet to.
    Pending,
    Failed,
}

pub(super) struct Wanted<'a> {
    booking_id: &'a str,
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
    async fn remove(&self, id: &str) -> Result<Sent>;
}

pub(super) fn fingerprint_in(name: &str) -> Option<u32> {
    u32::from_str_radix(name.strip_prefix(PREFIX)?, 16).ok()
}

/// Locks keep minutes, so the times are rounded inward.
fn wanted(booking: &DeviceBooking) -> Option<Wanted<'_>> {
    let digits = booking.code.as_deref()?;
    let name = format!("{PREFIX}{:08x}", fingerprint(digits));
    Some(Wanted {
        booking_id: &booking.booking_id,
        name,
        digits,
        from: (booking.from + 59) / 60 * 60,
        until: booking.until / 60 * 60,
    })
}

/// Withdrawals come first, and then the soonest bookings. One code that is refused does not hold up the rest.
pub(super) async fn load(
    keypad: &impl Keypad,
    bookings: &[DeviceBooking],
    clock: &dyn Clock,
) -> Result<Loaded> {
    let stop_at = clock.now() + TIME_TO_WORK;
    let now = clock.now().timestamp();
    let mut wanted = Vec::from_iter(bookings.iter().filter_map(wanted));
    wanted.retain(|code| now.max(code.from) < code.until);
    wanted.sort_by_key(|code| code.from);
    let mut listed = keypad.list().await?;
    listed.retain(|code| fingerprint_in(&code.name).is_some());

    let is_unwanted = |held: &&Listed| {
        held.delivery != Delivery::Failed && wanted.iter().all(|code| code.name != held.name)
    };
    let withdrawals = listed.iter().filter(is_unwanted).map(|held| (Some(held), None));
    let loads = wanted.iter().map(|code| (listed.iter().find(|held| held.name == code.name), Some(code)));
    let mut loaded = Loaded { is_complete: true, ..Loaded::default() };
    for (held, code) in Vec::from_iter(withdrawals.chain(loads)) {
        let sent = match (held, code) {
            (Some(held), Some(_)) if held.delivery == Delivery::Pending => Ok(Sent::Unconfirmed),
            (Some(held), Some(_)) if held.delivery == Delivery::Failed => {
                Err(DeviceError::new(Failure::Refused, "the code did not reach the lock"))
            }
            (Some(held), Some(code)) if (held.from, held.until) == (code.from, code.until) => {
                Ok(Sent::Confirmed)
            }
            _ if stop_at <= clock.now() => Ok(Sent::Unconfirmed),
            (Some(held), Some(code)) => keypad.change(&held.id, code).await,
            (Some(held), None) => keypad.remove(&held.id).await,
            (None, Some(code)) => keypad.add(code).await,
            (None, None) => continue,
        };
        let booking_id = code.map(|code| code.booking_id.to_owned());
        match sent {
            Ok(Sent::Confirmed) => {
                loaded.held.extend(booking_id);
                continue;
            }
            Ok(Sent::Unconfirmed) => {}
            Err(error) if error.failure == Failure::Refused => {
                let is_new = held.is_none_or(|held| held.delivery == Delivery::Failed);
                loaded.refused.extend(booking_id.filter(|_| is_new));
                loaded.refusal = Some(error);
            }
            Err(error) => return Err(error),
        }
        loaded.is_complete = false;
        let outlasts = |held: &Listed| code.map_or(now, |code| code.until) < held.until;
        loaded.has_stale_code |= held.is_some_and(|held| held.delivery != Delivery::Failed && outlasts(held));
    }
    Ok(loaded)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::SystemClock;

    /// Holds the code 111, will not give it up, and will not take 222.
    struct Stubborn;

    const FAR: i64 = 6_000_000_000;

    fn booking(digits: &str) -> DeviceBooking {
        DeviceBooking { booking_id: digits.to_owned(), from: 0, until: FAR, code: Some(digits.to_owned()) }
    }

    #[async_trait]
    impl Keypad for Stubborn {
        async fn list(&self) -> Result<Vec<Listed>> {
            let listed =
                |name| Listed { id: String::new(), name, from: 0, until: FAR, delivery: Delivery::Done };
            Ok(vec![listed(wanted(&booking("111")).unwrap().name), listed("the owner's".to_owned())])
        }

        async fn add(&self, code: &Wanted<'_>) -> Result<Sent> {
            if code.digits == "222" {
                Err(DeviceError::new(Failure::Refused, "taken"))
            } else {
                Ok(Sent::Confirmed)
            }
        }

        async fn change(&self, _: &str, _: &Wanted<'_>) -> Result<Sent> {
            Ok(Sent::Confirmed)
        }

        async fn remove(&self, _: &str) -> Result<Sent> {
            Ok(Sent::Unconfirmed)
        }
    }

    #[tokio::test]
    async fn a_refused_code_holds_up_no_other_and_one_that_stays_is_reported() {
        let loaded = load(&Stubborn, &["111", "222", "333"].map(booking), &SystemClock).await.unwrap();
        assert_eq!((loaded.held, loaded.refused), (vec!["111".into(), "333".into()], vec!["222".into()]));
        assert_eq!((loaded.is_complete, loaded.has_stale_code), (false, false));
        assert!(load(&Stubborn, &[], &SystemClock).await.unwrap().has_stale_code);
    }
}
