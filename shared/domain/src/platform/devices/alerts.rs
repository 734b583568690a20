//! What is wrong with a device that still answers.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::language::Phrase;
use crate::{Timestamp, phrase};

pub const LOW_BATTERY_PERCENT: u32 = 20;
/// A weak battery's reading wanders, and must not open a case at every dip.
const GOOD_BATTERY_PERCENT: u32 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schemars(rename = "DeviceAlert")]
pub enum Alert {
    LowBattery,
    /// Someone has forced the lock, or tried many wrong codes.
    Tampering,
    DoorLeftOpen,
    /// A relay has switched itself off, for too much load or heat.
    Tripped,
    /// A lock will not take its codes, a speaker its announcements, or a relay does not switch.
    Refusing,
}

impl Alert {
    pub fn summary(self) -> Phrase {
        match self {
            Self::LowBattery => phrase!("A lock's battery is low. Replace it.", "门锁电量不足，请更换电池。"),
            Self::Tampering => phrase!(
                "Someone has forced a lock, or tried many wrong codes.",
                "门锁被撬，或有人多次输错密码。"
            ),
            Self::DoorLeftOpen => phrase!("A door has been left open.", "门长时间未关。"),
            Self::Tripped => phrase!(
                "A relay has switched itself off for too much load or heat.",
                "继电器因过载或过热已自动断电。"
            ),
            Self::Refusing => phrase!(
                "A device does not do as it is told. Its row under Devices says why.",
                "有设备没有执行指令，原因见「设备」页。"
            ),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub battery_percent: Option<u32>,
    pub open_since: Option<Timestamp>,
    /// Those that last. Each has a case, which closes when it is taken out.
    pub alerts: BTreeSet<Alert>,
}

impl Condition {
    pub const LONGEST_OPEN: TimeDelta = TimeDelta::minutes(5);

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn set(&mut self, alert: Alert, is_raised: bool) {
        if is_raised {
            self.alerts.insert(alert);
        } else {
            self.alerts.remove(&alert);
        }
    }

    pub fn hear_battery(&mut self, percent: u32) {
        self.battery_percent = Some(percent.min(100));
        let was_low = self.alerts.contains(&Alert::LowBattery);
        self.set(
            Alert::LowBattery,
            percent <= LOW_BATTERY_PERCENT || (was_low && percent < GOOD_BATTERY_PERCENT),
        );
    }

    /// A party may leave its own door open, so the time counts only while the room is not `in_use`.
    pub fn hear_door(&mut self, is_open: bool, in_use: bool, now: Timestamp) {
        self.open_since = is_open.then(|| self.open_since.filter(|_| !in_use).unwrap_or(now));
        let is_left_open = self.open_since.is_some_and(|since| since + Self::LONGEST_OPEN <= now);
        self.set(Alert::DoorLeftOpen, is_left_open);
    }

    /// When to see whether an open door has been closed.
    pub fn look_at_door_at(&self) -> Option<Timestamp> {
        let open_since = self.open_since.filter(|_| !self.alerts.contains(&Alert::DoorLeftOpen))?;
        Some(open_since + Self::LONGEST_OPEN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_battery_that_wanders_around_the_threshold_is_low_once() {
        let mut condition = Condition::default();
        let is_low = [21, 20, 24, 19, 34, 100].map(|percent| {
            condition.hear_battery(percent);
            condition.alerts.contains(&Alert::LowBattery)
        });
        assert_eq!(is_low, [false, true, true, true, true, false]);
    }
}
