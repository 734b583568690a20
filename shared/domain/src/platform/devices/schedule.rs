//! The paid reservations that a lock or controller holds, so that they work with no network.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::Delivery;
use super::protocol::{Act, Command, DeviceBooking};
use crate::time::seconds;
use crate::{Id, Interval, Timestamp};

pub const CODE_DIGITS: u32 = 8;

fn usual_code_digits() -> u32 {
    CODE_DIGITS
}

/// What a reservation asks of its room's devices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScheduledVisit {
    pub order_id: Id,
    pub resource_id: Id,
    pub power: Interval,
    /// When its code opens a lock.
    pub entry: Interval,
    pub sharing_round: u32,
}

impl ScheduledVisit {
    /// A new start, or removing the guests, gives a new code.
    fn shares_code_with(&self, other: &Self) -> bool {
        self.order_id == other.order_id
            && self.power.start == other.power.start
            && self.sharing_round == other.sharing_round
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    visit: ScheduledVisit,
    /// Only a lock has one.
    code: Option<String>,
    since_revision: u64,
}

/// Only a device that has asked for one has a schedule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub device_id: Id,
    pub is_lock: bool,
    revision: u64,
    confirmed_revision: u64,
    changed_at: Timestamp,
    entries: Vec<Entry>,
    /// How long a code this lock takes.
    #[serde(default = "usual_code_digits")]
    pub code_digits: u32,
}

impl Schedule {
    /// A reservation is loaded at least this long before its door opens.
    pub const REACH: TimeDelta = TimeDelta::hours(24);

    pub fn new(device_id: &Id, is_lock: bool, now: Timestamp) -> Self {
        Self {
            device_id: device_id.clone(),
            is_lock,
            revision: 1,
            confirmed_revision: 0,
            changed_at: now,
            entries: Vec::new(),
            code_digits: CODE_DIGITS,
        }
    }

    /// Replaces one room's reservations. A street door holds those of every room. Returns whether anything changed.
    pub fn replace<E>(
        &mut self,
        resource_id: &Id,
        wanted: &[ScheduledVisit],
        now: Timestamp,
        new_code: impl Fn() -> Result<String, E>,
    ) -> Result<bool, E> {
        let coming = self.entries.iter().filter(|entry| now < entry.visit.power.end).cloned();
        let (before, mut entries): (Vec<_>, Vec<_>) =
            coming.partition(|entry| entry.visit.resource_id == *resource_id);
        if before.iter().map(|entry| &entry.visit).eq(wanted) {
            return Ok(false);
        }
        self.revision += 1;
        self.changed_at = now;
        for visit in wanted {
            let earlier = before.iter().find(|entry| entry.visit.shares_code_with(visit));
            let code = match earlier {
                Some(earlier) => earlier.code.clone(),
                None => self.is_lock.then(&new_code).transpose()?,
            };
            let unchanged = earlier.filter(|earlier| earlier.visit == *visit);
            let since_revision = unchanged.map_or(self.revision, |earlier| earlier.since_revision);
            entries.push(Entry { visit: visit.clone(), code, since_revision });
        }
        self.entries = entries;
        Ok(true)
    }

    /// The device has said which revision it holds. Its reports can come twice and in any order.
    pub fn confirm(&mut self, revision: u64, now: Timestamp) {
        let is_ahead = self.revision < revision;
        if is_ahead {
            // The table has been restored from a backup.
            self.revision = revision.saturating_add(1);
        }
        self.confirmed_revision =
            if is_ahead || revision == 0 { 0 } else { self.confirmed_revision.max(revision) };
        if self.confirmed_revision < self.revision {
            self.changed_at = now;
        }
    }

    /// The lock holds these of the bookings that it was sent as `revision`, whatever became of the rest.
    pub fn confirm_some(&mut self, revision: u64, booking_ids: &[String]) {
        self.sent_as(revision, booking_ids).for_each(|entry| entry.since_revision = 0);
    }

    /// The lock has refused the codes of these bookings, which nobody has been shown.
    pub fn redraw<E>(
        &mut self,
        revision: u64,
        booking_ids: &[String],
        new_code: impl Fn() -> Result<String, E>,
    ) -> Result<(), E> {
        let next = self.revision + 1;
        for entry in self.sent_as(revision, booking_ids) {
            (entry.code, entry.since_revision) = (Some(new_code()?), next);
        }
        self.revision += u64::from(!booking_ids.is_empty());
        Ok(())
    }

    fn sent_as(&mut self, revision: u64, booking_ids: &[String]) -> impl Iterator<Item = &mut Entry> {
        let is_named = |entry: &Entry| booking_ids.iter().any(|id| **id == *entry.visit.order_id);
        self.entries.iter_mut().filter(move |entry| entry.since_revision <= revision && is_named(entry))
    }

    /// When the next party is due.
    pub fn next_start(&self, now: Timestamp) -> Option<Timestamp> {
        self.entries.iter().map(|entry| entry.visit.power.start).filter(|start| now < *start).min()
    }

    pub fn bookings(&self) -> Vec<DeviceBooking> {
        let booking = |entry: &Entry| {
            let time = if self.is_lock { entry.visit.entry } else { entry.visit.power };
            DeviceBooking {
                booking_id: entry.visit.order_id.to_string(),
                from: time.start.timestamp(),
                until: time.end.timestamp(),
                code: entry.code.clone(),
            }
        };
        self.entries.iter().map(booking).collect()
    }

    /// The revision that the device has yet to confirm.
    pub fn unconfirmed(&self) -> Option<u64> {
        (self.confirmed_revision < self.revision).then_some(self.revision)
    }

    /// The reservations that the device is known to hold.
    pub fn held(&self) -> Vec<ScheduledVisit> {
        self.confirmed().map(|entry| entry.visit.clone()).collect()
    }

    pub fn code_for(&self, order_id: &Id) -> Option<String> {
        self.confirmed().find(|entry| entry.visit.order_id == *order_id)?.code.clone()
    }

    fn confirmed(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.since_revision <= self.confirmed_revision)
    }

    /// What to send, until the device has confirmed it.
    pub fn command(&self, now: Timestamp) -> Option<Command> {
        self.unconfirmed().map(|revision| Command {
            command_id: format!("schedule-{revision}"),
            expires_at: (now + seconds(Delivery::LIFE_SECONDS)).timestamp(),
            act: Act::LoadSchedule { revision, bookings: self.bookings() },
        })
    }

    /// The pause doubles, up to five minutes.
    pub fn resend_at(&self, now: Timestamp) -> Timestamp {
        now + (now - self.changed_at).clamp(seconds(Delivery::RESEND_SECONDS), TimeDelta::minutes(5))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::{at, minutes};

    fn noon() -> Timestamp {
        at("2027-01-06T12:00:00Z")
    }

    fn visit(room: &str, length: u32, sharing_round: u32) -> ScheduledVisit {
        let time = Interval::lasting(noon(), minutes(length));
        ScheduledVisit {
            order_id: Id::new(room),
            resource_id: Id::new(room),
            power: time,
            entry: time,
            sharing_round,
        }
    }

    fn load(lock: &mut Schedule, visit: ScheduledVisit, code: &str) -> bool {
        lock.replace(&visit.resource_id.clone(), &[visit], noon(), || Ok::<_, ()>(code.to_owned())).unwrap()
    }

    #[test]
    fn a_code_counts_once_confirmed_and_outlasts_an_extension_but_not_the_removal_of_guests() {
        let mut lock = Schedule::new(&Id::new("street"), true, noon());
        let code = |lock: &Schedule, room| lock.code_for(&Id::new(room));
        assert!(load(&mut lock, visit("a", 60, 0), "1"));
        assert!(!load(&mut lock, visit("a", 60, 0), "2"));
        assert!(load(&mut lock, visit("b", 60, 0), "3"));
        lock.confirm(2, noon());
        assert_eq!((code(&lock, "a"), code(&lock, "b")), (Some("1".into()), None));

        load(&mut lock, visit("a", 90, 0), "4");
        load(&mut lock, visit("b", 60, 1), "5");
        [5, 3].into_iter().for_each(|revision| lock.confirm(revision, noon()));
        assert_eq!((code(&lock, "a"), code(&lock, "b")), (Some("1".into()), Some("5".into())));
        assert_eq!(lock.command(noon()), None);
    }

    #[test]
    fn a_code_that_a_lock_refuses_is_redrawn_and_hides_no_other() {
        let mut lock = Schedule::new(&Id::new("street"), true, noon());
        load(&mut lock, visit("a", 60, 0), "1");
        load(&mut lock, visit("b", 60, 0), "2");
        lock.confirm_some(3, &["b".into()]);
        lock.redraw(3, &["a".into()], || Ok::<_, ()>("3".into())).unwrap();
        lock.confirm_some(3, &["a".into()]);
        assert_eq!((lock.code_for(&Id::new("a")), lock.code_for(&Id::new("b"))), (None, Some("2".into())));
        lock.confirm(lock.unconfirmed().unwrap(), noon());
        assert_eq!(lock.code_for(&Id::new("a")), Some("3".into()));
    }

    #[test]
    fn a_device_that_was_reset_or_is_ahead_of_the_table_is_loaded_again() {
        for (reported, sent) in [(0, "schedule-2"), (9, "schedule-10")] {
            let mut lock = Schedule::new(&Id::new("door"), true, noon());
            load(&mut lock, visit("a", 60, 0), "1");
            [2, reported].into_iter().for_each(|revision| lock.confirm(revision, noon()));
            assert_eq!((lock.held(), lock.command(noon()).unwrap().command_id), (vec![], sent.to_owned()));
        }
    }
}
