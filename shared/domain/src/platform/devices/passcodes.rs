//! Keypad codes on locks in a vendor's cloud, and the records of their use.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::protocol::DeviceBooking;
use crate::{Id, Timestamp};

/// Records reach the vendor late, so each reading goes back this far before the last.
const OVERLAP: TimeDelta = TimeDelta::hours(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LockRecord {
    pub at: Timestamp,
    pub event: LockEvent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LockEvent {
    /// By the code's [`fingerprint`], since one vendor gives only the name that we chose.
    CodeUsed(u32),
    Tampering,
}

/// Tells a lock's codes apart. It is FNV-1a, which must not change while locks hold names made from it.
pub fn fingerprint(digits: &str) -> u32 {
    digits.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A booking's code that the lock has been sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SentCode {
    order_id: Id,
    fingerprint: u32,
    from: i64,
    until: i64,
}

/// How far a lock's records have been read, and whose codes may show in the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LockLog {
    pub unread_from: Timestamp,
    handled: Vec<LockRecord>,
    codes: Vec<SentCode>,
}

impl LockLog {
    pub fn new(now: Timestamp) -> Self {
        Self { unread_from: now, handled: Vec::new(), codes: Vec::new() }
    }

    /// Call this before the lock is sent these bookings. Its earlier ones are kept, since it may still hold them.
    pub fn expect(&mut self, bookings: &[DeviceBooking]) {
        let sent = bookings.iter().filter_map(|booking| {
            Some(SentCode {
                order_id: booking.booking_id.parse().ok()?,
                fingerprint: fingerprint(booking.code.as_ref()?),
                from: booking.from,
                until: booking.until,
            })
        });
        let sent = Vec::from_iter(sent);
        self.codes.retain(|old| {
            sent.iter().all(|new| (&new.order_id, new.fingerprint) != (&old.order_id, old.fingerprint))
        });
        self.codes.extend(sent);
    }

    /// Whose booking code this was.
    pub fn order_of(&self, fingerprint: u32, used_at: Timestamp) -> Option<&Id> {
        let mut codes = self.codes.iter().rev();
        // A lock's clock drifts.
        let was_valid = |code: &SentCode| (code.from - 600..code.until + 600).contains(&used_at.timestamp());
        codes.find(|code| code.fingerprint == fingerprint && was_valid(code)).map(|code| &code.order_id)
    }

    pub fn is_new(&self, record: &LockRecord) -> bool {
        self.unread_from <= record.at && !self.handled.contains(record)
    }

    pub fn mark_handled(&mut self, record: &LockRecord) {
        self.handled.push(record.clone());
    }

    /// The lock was in reach at `at`, so all its records until about then have been read.
    pub fn read_through(&mut self, at: Timestamp) {
        let from = self.unread_from.max(at - OVERLAP);
        self.unread_from = from;
        self.handled.retain(|record| from <= record.at);
        self.codes.retain(|code| from.timestamp() < code.until);
    }
}
