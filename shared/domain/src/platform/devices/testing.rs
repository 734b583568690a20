//! A test of one device by staff, and what the device made of it.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::drivers::DeviceError;
use super::protocol::DeviceKind;
use super::{Delivery, Progress};
use crate::language::Phrase;
use crate::time::seconds;
use crate::{Id, Timestamp, phrase};

/// What counts as the device's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Awaited {
    Command(Id),
    /// Power, under this revision or a later one.
    Power(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceTest {
    pub started_at: Timestamp,
    pub awaited: Awaited,
    pub has_passed: bool,
    pub error: Option<DeviceError>,
}

impl DeviceTest {
    /// Long enough to see which room it is.
    pub const POWER_FOR: TimeDelta = TimeDelta::seconds(20);

    pub fn new(awaited: Awaited, now: Timestamp) -> Self {
        Self { started_at: now, awaited, has_passed: false, error: None }
    }

    pub fn is_running(&self, now: Timestamp) -> bool {
        !self.has_passed && now < self.started_at + seconds(Delivery::LIFE_SECONDS)
    }

    /// An error shows at once, although the device is still being tried.
    pub fn progress(&self, now: Timestamp) -> Progress {
        match self.has_passed {
            true => Progress::Confirmed,
            false if self.is_running(now) && self.error.is_none() => Progress::Pending,
            false => Progress::Failed,
        }
    }

    pub fn answer(&self, kind: DeviceKind, now: Timestamp) -> Phrase {
        match (self.progress(now), &self.error) {
            (Progress::Pending, _) => phrase!("Waiting for its answer", "正在等待设备回应"),
            (Progress::Failed, Some(error)) => error.explanation(),
            (Progress::Failed, None) => {
                phrase!("It did not confirm within 30 seconds.", "设备 30 秒内没有确认。")
            }
            _ if kind == DeviceKind::Door => phrase!("It confirmed the unlock.", "设备确认已开锁。"),
            _ if kind.announces() => phrase!(
                "The announcement was accepted. Check that you heard it.",
                "播报已被接收，请确认是否听到。"
            ),
            _ => phrase!("It reported that the power was on.", "设备回报已通电。"),
        }
    }
}
