//! A clock that can stand still and be moved, and that a restart does not turn back.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use async_trait::async_trait;
use chrono::{SubsecRound, TimeDelta};
use nightdesk_domain::Timestamp;
use nightdesk_gateways::clock::{Clock, SystemClock};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::files::{read_json, write_json};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Setting {
    StandsAt(Timestamp),
    RunsAheadBySeconds(i64),
}

impl Setting {
    fn now(self) -> Timestamp {
        match self {
            Self::StandsAt(instant) => instant,
            Self::RunsAheadBySeconds(seconds) => SystemClock.now() + TimeDelta::seconds(seconds),
        }
    }

    fn running_from(instant: Timestamp) -> Self {
        Self::RunsAheadBySeconds((instant - SystemClock.now()).num_seconds().max(0))
    }
}

pub struct LocalClock {
    setting: Mutex<Setting>,
    file: PathBuf,
    /// The pauses that were asked for while time stood still.
    pub skipped: Mutex<Vec<Duration>>,
}

impl LocalClock {
    /// Stands still if `stand_at` is given: there on a first start, and otherwise where it had reached.
    pub fn open(file: &Path, stand_at: Option<Timestamp>) -> anyhow::Result<Self> {
        let setting = match (read_json::<Setting>(file)?, stand_at) {
            (Some(saved), Some(_)) => Setting::StandsAt(saved.now()),
            (Some(saved), None) => Setting::running_from(saved.now()),
            (None, Some(instant)) => Setting::StandsAt(instant.trunc_subsecs(0)),
            (None, None) => Setting::RunsAheadBySeconds(0),
        };
        write_json(file, &setting)?;
        Ok(Self { setting: Mutex::new(setting), file: file.to_owned(), skipped: Mutex::default() })
    }

    pub fn is_running(&self) -> bool {
        matches!(*self.setting.lock(), Setting::RunsAheadBySeconds(_))
    }

    /// Lets time that stood still run on.
    pub fn run(&self) -> anyhow::Result<()> {
        let mut setting = self.setting.lock();
        *setting = Setting::running_from(setting.now());
        write_json(&self.file, &*setting).context("saving the clock")
    }

    /// Moves forward to `instant`, and runs none of the work on the way.
    pub fn jump_to(&self, instant: Timestamp) -> anyhow::Result<()> {
        let mut setting = self.setting.lock();
        let instant = instant.max(setting.now());
        *setting = match *setting {
            Setting::StandsAt(_) => Setting::StandsAt(instant),
            Setting::RunsAheadBySeconds(_) => Setting::running_from(instant),
        };
        write_json(&self.file, &*setting).context("saving the clock")
    }
}

#[async_trait]
impl Clock for LocalClock {
    fn now(&self) -> Timestamp {
        self.setting.lock().now()
    }

    async fn pause(&self, length: Duration) {
        if self.is_running() { SystemClock.pause(length).await } else { self.skipped.lock().push(length) }
    }
}
