//! The physical things behind the vendors' clouds. Times are Unix seconds.

use serde::{Deserialize, Serialize};

/// One contact of a relay.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Output {
    pub is_on: bool,
    /// When its timer started, and its length. It inverts the output when it runs out.
    pub timer: Option<(i64, i64)>,
    /// Its load trips it whenever it closes.
    pub is_overloaded: bool,
    pub has_tripped: bool,
    pub times_switched_on: u64,
}

impl Output {
    pub fn at(mut self, now: i64) -> Self {
        if self.timer.take_if(|(start, length)| *start + *length <= now).is_some() {
            self.is_on = !self.is_on;
        }
        if self.is_on && self.is_overloaded {
            (self.is_on, self.timer, self.has_tripped) = (false, None, true);
        }
        self
    }

    pub fn switch(&mut self, is_on: bool) {
        self.has_tripped &= !is_on;
        self.times_switched_on += u64::from(is_on);
        self.is_on = is_on;
    }

    pub fn lose_power(&mut self) {
        (self.is_on, self.timer) = (false, None);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passcode {
    pub id: u64,
    pub name: String,
    pub digits: String,
    pub from: i64,
    pub until: i64,
    /// The cloud and the lock can disagree.
    pub is_listed: bool,
    pub on_lock_from: Option<i64>,
    pub off_lock_from: Option<i64>,
}

impl Passcode {
    pub fn listed(
        id: u64,
        name: &str,
        digits: String,
        (from, until): (i64, i64),
        on_lock_from: Option<i64>,
    ) -> Self {
        Self {
            id,
            name: name.to_owned(),
            digits,
            from,
            until,
            is_listed: true,
            on_lock_from,
            off_lock_from: None,
        }
    }

    pub fn is_off_lock(&self, now: i64) -> bool {
        self.off_lock_from.is_some_and(|from| from <= now)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    RemoteUnlock,
    Passcode { name: String, digits: String },
    Tampering,
    Door { is_open: bool },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub at: i64,
    pub event: Event,
    pub is_uploaded: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lock {
    pub has_gateway: bool,
    pub battery_percent: u32,
    pub is_door_open: bool,
    pub unlocks: u64,
    pub passcodes: Vec<Passcode>,
    pub records: Vec<Record>,
}

impl Lock {
    pub fn new(has_gateway: bool) -> Self {
        let (passcodes, records) = Default::default();
        Self { has_gateway, battery_percent: 90, is_door_open: false, unlocks: 0, passcodes, records }
    }

    pub fn record(&mut self, event: Event, now: i64) {
        self.unlocks += u64::from(matches!(event, Event::RemoteUnlock | Event::Passcode { .. }));
        self.records.push(Record { at: now, event, is_uploaded: false });
    }

    pub fn type_code(&mut self, digits: &str, now: i64) -> bool {
        let works = |code: &&Passcode| {
            let is_held = code.on_lock_from.is_some_and(|from| from <= now) && !code.is_off_lock(now);
            is_held && code.digits == digits && (code.from..code.until).contains(&now)
        };
        let Some(Passcode { name, digits, .. }) = self.passcodes.iter().find(works).cloned() else {
            return false;
        };
        self.record(Event::Passcode { name, digits }, now);
        true
    }

    pub fn listed(&self) -> impl Iterator<Item = &Passcode> {
        self.passcodes.iter().filter(|code| code.is_listed)
    }

    pub fn passcode(&mut self, id: &str) -> Option<&mut Passcode> {
        self.passcodes.iter_mut().find(|code| code.is_listed && code.id.to_string() == id)
    }

    /// Newest first.
    pub fn uploaded(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().rev().filter(|record| record.is_uploaded)
    }
}
