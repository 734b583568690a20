//! When a venue is open.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, at_most};
use crate::time::{Date, Interval, TimeOfDay, Weekday, Zone};

/// A window that crosses midnight belongs to the day on which it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeeklyWindow {
    #[serde(default = "Weekday::every_day")]
    pub weekdays: Vec<Weekday>,
    pub from: TimeOfDay,
    pub to: TimeOfDay,
}

impl WeeklyWindow {
    /// Each time that it comes round and touches `period`, whole.
    pub fn during(&self, zone: Zone, period: Interval) -> impl Iterator<Item = Interval> {
        let dates = period.local_days(zone).filter(|date| self.weekdays.contains(&Weekday::of(*date)));
        dates
            .map(move |date| zone.window(date, self.from, self.to))
            .filter(move |window| window.overlaps(period))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DayWindow {
    pub from: TimeOfDay,
    pub to: TimeOfDay,
}

/// Replaces the weekly windows that start on this date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Holiday {
    pub date: Date,
    /// Empty for a day on which the venue stays closed.
    #[serde(default)]
    pub open: Vec<DayWindow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hours {
    pub weekly: Vec<WeeklyWindow>,
    #[serde(default)]
    pub holidays: Vec<Holiday>,
}

impl Hours {
    pub fn always_open() -> Self {
        let midnight = TimeOfDay::MIDNIGHT;
        let weekly = vec![WeeklyWindow { weekdays: Weekday::every_day(), from: midnight, to: midnight }];
        Self { weekly, holidays: Vec::new() }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        at_most("hours.weekly", &self.weekly, 28)?;
        at_most("hours.holidays", &self.holidays, 100)?;
        self.holidays.iter().try_for_each(|holiday| at_most("hours.holidays.open", &holiday.open, 4))
    }

    /// Whether a holiday closes some of `time`. Classes follow the holidays, but can be outside the weekly hours.
    pub fn is_holiday(&self, zone: Zone, time: Interval) -> bool {
        let date = zone.date_of(time.start);
        self.holidays.iter().any(|holiday| holiday.date.0 == date) && !self.closures(zone, time).allow(time)
    }

    pub fn closures(&self, zone: Zone, during: Interval) -> Closures {
        let mut open = Vec::new();
        for date in during.local_days(zone) {
            let mut holidays = self.holidays.iter().filter(|holiday| holiday.date.0 == date).peekable();
            if holidays.peek().is_some() {
                let windows = holidays.flat_map(|holiday| &holiday.open);
                open.extend(windows.map(|window| zone.window(date, window.from, window.to)));
            } else {
                let windows =
                    self.weekly.iter().filter(|window| window.weekdays.contains(&Weekday::of(date)));
                open.extend(windows.map(|window| zone.window(date, window.from, window.to)));
            }
        }
        Closures(during.without(&open))
    }
}

/// The closed times within some period, worked out once for many questions.
#[derive(Clone, Debug)]
pub struct Closures(Vec<Interval>);

impl Closures {
    pub fn open_minutes(&self, period: Interval) -> i64 {
        period.without(&self.0).iter().map(|open| open.length().num_minutes()).sum()
    }

    pub fn allow(&self, stay: Interval) -> bool {
        !self.0.iter().any(|closed| closed.overlaps(stay))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::time::at;

    fn open(hours: serde_json::Value, start: &str, end: &str) -> bool {
        let hours: Hours = serde_json::from_value(hours).unwrap();
        let stay =
            Interval::new(at(&format!("2027-01-{start}:00+08:00")), at(&format!("2027-01-{end}:00+08:00")));
        hours.closures(Zone::SHANGHAI, stay).allow(stay)
    }

    #[test]
    fn a_late_window_runs_into_the_next_day() {
        let fridays = json!({"weekly": [{"weekdays": ["fri"], "from": "18:00", "to": "02:00"}]});
        assert!(open(fridays.clone(), "09T00:00", "09T02:00"));
        assert!(!open(fridays.clone(), "09T01:00", "09T02:30"));
        assert!(!open(fridays, "08T00:00", "08T01:00"));
    }

    #[test]
    fn a_holiday_replaces_the_windows_of_its_date() {
        let hours = json!({"weekly": [{"from": "00:00", "to": "24:00"}], "holidays": [
            {"date": "2027-01-10"}, {"date": "2027-01-11", "open": [{"from": "12:00", "to": "24:00"}]}]});
        assert!(open(hours.clone(), "08T23:00", "09T01:00"));
        assert!(!open(hours.clone(), "09T23:00", "10T01:00"));
        assert!(!open(hours.clone(), "11T11:30", "11T13:00"));
        assert!(open(hours, "11T23:00", "12T01:00"));
    }
}
