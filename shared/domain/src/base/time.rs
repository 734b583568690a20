//! Timestamps, intervals, and the local times that venues are set up in.

use std::borrow::Cow;

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, TimeDelta, TimeZone, Utc};
use chrono_tz::Tz;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// A point in time. The clock gives whole seconds.
pub type Timestamp = DateTime<Utc>;

pub const MINUTES_PER_DAY: u32 = 24 * 60;

pub fn seconds(count: u32) -> TimeDelta {
    TimeDelta::seconds(count.into())
}

pub fn minutes(count: u32) -> TimeDelta {
    TimeDelta::minutes(count.into())
}

/// From `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Interval {
    pub start: Timestamp,
    pub end: Timestamp,
}

impl Interval {
    pub fn new(start: Timestamp, end: Timestamp) -> Self {
        Self { start, end: end.max(start) }
    }

    pub fn lasting(start: Timestamp, length: TimeDelta) -> Self {
        Self::new(start, start + length)
    }

    pub fn shifted(self, by: TimeDelta) -> Self {
        Self { start: self.start + by, end: self.end + by }
    }

    pub fn length(self) -> TimeDelta {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    pub fn contains(self, instant: Timestamp) -> bool {
        self.start <= instant && instant < self.end
    }

    pub fn covers(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.start.max(other.start), self.end.min(other.end))
    }

    /// What is left, in order, once the `gaps` are cut out.
    pub fn without(self, gaps: &[Interval]) -> Vec<Interval> {
        let mut gaps: Vec<_> = gaps.iter().copied().filter(|gap| gap.overlaps(self)).collect();
        gaps.sort();
        let mut parts = Vec::new();
        let mut from = self.start;
        for gap in gaps {
            parts.push(Self::new(from, gap.start));
            from = from.max(gap.end);
        }
        parts.push(Self::new(from, self.end));
        parts.retain(|part| !part.is_empty());
        parts
    }

    pub fn utc_days(self) -> impl Iterator<Item = NaiveDate> {
        let first = self.start.date_naive().iter_days();
        first.take_while(move |day| !self.is_empty() && day.and_time(NaiveTime::MIN).and_utc() < self.end)
    }

    /// The local dates on which a window that touches this interval can start.
    pub fn local_days(self, zone: Zone) -> impl Iterator<Item = NaiveDate> {
        let last = zone.date_of(self.end);
        (zone.date_of(self.start) - TimeDelta::days(1)).iter_days().take_while(move |day| *day <= last)
    }
}

/// An instant as a caller writes it: RFC 3339 with any offset, between the years 2000 and 2199.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Moment(pub Timestamp);

impl TryFrom<String> for Moment {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        // In a query string, an unescaped `+08:00` arrives as ` 08:00`.
        let text = match text.rsplit_once(' ') {
            Some((time, offset)) if offset.len() == "08:00".len() => format!("{time}+{offset}"),
            _ => text,
        };
        DateTime::parse_from_rfc3339(&text)
            .ok()
            .filter(|instant| YEARS.contains(&instant.year()))
            .map(|instant| Self(instant.to_utc()))
            .ok_or("expected an RFC 3339 time with an offset, such as 2027-01-09T20:00:00+08:00")
    }
}

impl JsonSchema for Moment {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Moment".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Timestamp::json_schema(generator)
    }
}

const YEARS: std::ops::Range<i32> = 2000..2200;

/// A date on a venue's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "NaiveDate")]
#[schemars(inline)]
pub struct Date(pub NaiveDate);

impl TryFrom<NaiveDate> for Date {
    type Error = &'static str;

    fn try_from(date: NaiveDate) -> Result<Self, Self::Error> {
        if YEARS.contains(&date.year()) { Ok(Self(date)) } else { Err("expected a year from 2000 to 2199") }
    }
}

/// A named time zone, such as `Asia/Shanghai`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Zone(#[schemars(with = "String")] pub Tz);

impl Zone {
    pub const SHANGHAI: Self = Self(chrono_tz::Asia::Shanghai);

    pub fn date_of(self, instant: Timestamp) -> NaiveDate {
        instant.with_timezone(&self.0).date_naive()
    }

    pub fn time_of(self, instant: Timestamp) -> NaiveTime {
        instant.with_timezone(&self.0).time()
    }

    /// A time that the clocks repeat means its first pass; one that they skip, the end of the gap.
    pub fn resolve(self, date: NaiveDate, time: TimeOfDay) -> Timestamp {
        let mut local = date.and_time(NaiveTime::MIN) + minutes(time.0);
        loop {
            match self.0.from_local_datetime(&local).earliest() {
                Some(instant) => return instant.to_utc(),
                None => local += minutes(1),
            }
        }
    }

    /// A window whose `to` is not after its `from` ends on the next day.
    pub fn window(self, date: NaiveDate, from: TimeOfDay, to: TimeOfDay) -> Interval {
        Interval::new(
            self.resolve(date, from),
            self.resolve(date, TimeOfDay(from.0 + from.minutes_until(to))),
        )
    }

    pub fn day(self, date: NaiveDate) -> Interval {
        self.window(date, TimeOfDay::MIDNIGHT, TimeOfDay::MIDNIGHT)
    }

    pub fn days(self, first: Date, count: u32) -> Interval {
        Interval::new(self.day(first.0).start, self.day(first.0 + TimeDelta::days(count.into())).start)
    }

    /// For messages: the local date and time to the minute.
    pub fn display(self, instant: Timestamp) -> String {
        instant.with_timezone(&self.0).format("%Y-%m-%d %H:%M").to_string()
    }
}

/// A local time written `HH:MM`. `24:00` is midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeOfDay(u32);

impl TimeOfDay {
    pub const MIDNIGHT: Self = Self(0);

    pub fn minute_of_day(self) -> u32 {
        self.0
    }

    /// From 1 to a whole day.
    pub fn minutes_until(self, later: Self) -> u32 {
        (later.0 + MINUTES_PER_DAY - self.0 - 1) % MINUTES_PER_DAY + 1
    }
}

impl TryFrom<String> for TimeOfDay {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text == "24:00" {
            return Ok(Self::MIDNIGHT);
        }
        // The library would also take `9:5`, and spaces.
        let is_in_full = |time: &NaiveTime| time.format("%H:%M").to_string() == format!("{text:0>5}");
        let time = NaiveTime::parse_from_str(&text, "%H:%M").ok().filter(is_in_full);
        let time = time.ok_or("expected a time such as 18:30")?;
        Ok(Self((time - NaiveTime::MIN).num_minutes() as u32))
    }
}

impl From<TimeOfDay> for String {
    fn from(time: TimeOfDay) -> Self {
        format!("{:02}:{:02}", time.0 / 60, time.0 % 60)
    }
}

impl JsonSchema for TimeOfDay {
    fn schema_name() -> Cow<'static, str> {
        "TimeOfDay".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "pattern": "^(([01]?[0-9]|2[0-3]):[0-5][0-9]|24:00)$", "examples": ["18:30"]})
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Weekday {
    Mon,
    Tue,
    Wed,
    Thu,
    Fri,
    Sat,
    Sun,
}

impl Weekday {
    pub const ALL: [Self; 7] = [Self::Mon, Self::Tue, Self::Wed, Self::Thu, Self::Fri, Self::Sat, Self::Sun];

    pub fn of(date: NaiveDate) -> Self {
        Self::ALL[date.weekday().num_days_from_monday() as usize]
    }

    pub fn every_day() -> Vec<Self> {
        Self::ALL.to_vec()
    }
}

#[cfg(test)]
pub(crate) fn at(text: &str) -> Timestamp {
    Moment::try_from(text.to_owned()).unwrap().0
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEW_YORK: Zone = Zone(chrono_tz::America::New_York);

    fn local(date: &str, time: &str) -> Timestamp {
        NEW_YORK.resolve(date.parse().unwrap(), time.to_owned().try_into().unwrap())
    }

    #[test]
    fn each_local_date_has_its_own_offset() {
        assert_eq!(local("2027-11-06", "09:00"), at("2027-11-06T13:00:00Z"));
        assert_eq!(local("2027-11-07", "09:00"), at("2027-11-07T14:00:00Z"));
        assert_eq!(local("2027-11-07", "02:30") - local("2027-11-07", "00:30"), minutes(180));
        assert_eq!(Zone::SHANGHAI.date_of(at("2027-11-06T16:30:00Z")).to_string(), "2027-11-07");
    }

    #[test]
    fn a_skipped_time_means_the_end_of_the_gap() {
        assert_eq!(local("2027-03-14", "02:30"), at("2027-03-14T03:00:00-04:00"));
    }

    #[test]
    fn an_unescaped_plus_still_reads_as_an_offset() {
        assert_eq!(at("2027-01-09T20:00:00 08:00"), at("2027-01-09T12:00:00Z"));
        assert!(Moment::try_from("2027-01-09 20:00".to_owned()).is_err());
        assert!(Moment::try_from("9999-12-31T23:00:00Z".to_owned()).is_err());
    }

    #[test]
    fn an_interval_that_ends_at_midnight_stays_in_its_day() {
        let days = |end| Interval::new(at("2027-01-09T22:00:00Z"), at(end)).utc_days().count();
        assert_eq!((days("2027-01-10T00:00:00Z"), days("2027-01-10T00:00:01Z")), (1, 2));
    }
}
