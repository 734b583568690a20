//! When to ask a bought device how it is. Vendors count calls, and each question costs a lock some battery.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::drivers::Driver;
use super::passcodes::LockLog;
use crate::{Id, Timestamp};

/// Longer than a function runs, so that two conversations with one device never overlap.
const LEASE: TimeDelta = TimeDelta::seconds(35);
/// Polls that fail in a row before a device counts as lost.
const PATIENCE: u32 = 3;
/// Callbacks are unsigned, so they can bring a check forward only so often.
const SHORTEST_PAUSE: TimeDelta = TimeDelta::seconds(15);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poll {
    pub device_id: Id,
    /// Something suggests that the device is not as we last knew it.
    pub is_prompted: bool,
    pub busy_until: Option<Timestamp>,
    /// Polls in a row that have not found the device as it should be.
    pub retries: u32,
    /// When a lock last gave its state and records.
    pub checked_at: Option<Timestamp>,
    pub log: LockLog,
}

impl Poll {
    pub fn new(device_id: &Id, now: Timestamp) -> Self {
        Self {
            device_id: device_id.clone(),
            is_prompted: true,
            busy_until: None,
            retries: 0,
            checked_at: None,
            log: LockLog::new(now),
        }
    }

    /// Returns until when this poll has the device to itself or, as an error, until when another has.
    pub fn lease(&mut self, now: Timestamp) -> Result<Timestamp, Timestamp> {
        match self.busy_until.filter(|until| now < *until) {
            Some(until) => Err(until),
            None => Ok(*self.busy_until.insert(now + LEASE)),
        }
    }

    pub fn is_out_of_patience(&self) -> bool {
        self.retries >= PATIENCE
    }

    /// In 5 seconds, doubling once patience has run out. The longest pause is shorter if a party is near.
    pub fn retry_at(&self, is_needed: bool, now: Timestamp) -> Timestamp {
        let longest = TimeDelta::minutes(if is_needed { 1 } else { 15 });
        now + TimeDelta::seconds(5 << self.retries.saturating_sub(PATIENCE - 1).min(8)).min(longest)
    }

    /// When a circuit that is in order is next asked. A Shelly's broker says at once when it has gone.
    pub fn circuit_due_at(driver: Driver, is_needed: bool, now: Timestamp) -> Option<Timestamp> {
        match is_needed {
            true => Some(now + TimeDelta::minutes(1)),
            false => driver.capabilities().needs_account.then(|| now + TimeDelta::hours(1)),
        }
    }

    /// When a lock that is in order is next asked.
    pub fn lock_due_at(&self, driver: Driver, is_party_coming: bool, is_in_use: bool) -> Option<Timestamp> {
        let pause = match (driver.capabilities().pushes_alarms, is_party_coming, is_in_use) {
            _ if self.is_prompted => SHORTEST_PAUSE,
            (_, true, _) | (false, _, true) => TimeDelta::minutes(10),
            (false, ..) => TimeDelta::hours(1),
            (true, ..) => TimeDelta::hours(6),
        };
        self.checked_at.map(|at| at + pause)
    }
}
