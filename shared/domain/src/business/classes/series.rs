//! A weekly template, from which dated classes are made.

use chrono::{NaiveDate, TimeDelta};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Class, ClassState, Course};
use crate::accounts::role::Scope;
use crate::refusal::at_most;
use crate::time::{Date, TimeOfDay, Weekday, minutes};
use crate::venues::Venue;
use crate::{Id, Interval, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Series {
    pub series_id: Id,
    pub venue_id: Id,
    pub merchant_id: Id,
    pub course: Course,
    /// With none, the series has no more classes.
    pub weekdays: Vec<Weekday>,
    pub time: TimeOfDay,
    pub from: Date,
    /// The last date, if it has one.
    pub through: Option<Date>,
    /// The furthest date that has had a class. Edits reach that far.
    pub reached: Option<Date>,
}

impl Series {
    pub fn scope(&self) -> Scope {
        Scope::venue(&self.merchant_id, &self.venue_id)
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        at_most("weekdays", &self.weekdays, 7)?;
        if self.through.is_some_and(|through| through < self.from) {
            return Err(Refusal::invalid("through", phrase!("is before `from`", "不能早于开始日期")));
        }
        self.course.validate()
    }

    /// A date's class has one id for good, wherever it is moved. That is why generating twice adds nothing.
    pub fn class_id(&self, date: NaiveDate) -> Id {
        Id::new(format!("{}-{}", self.series_id, date.format("%Y%m%d")))
    }

    /// From today, as far as classes are made or ever were.
    pub fn dates_ahead(&self, venue: &Venue, now: Timestamp) -> Vec<NaiveDate> {
        let last = Self::horizon(venue, now).max(self.reached.map_or(NaiveDate::MIN, |date| date.0));
        venue.time_zone.date_of(now).iter_days().take_while(|date| *date <= last).collect()
    }

    pub fn horizon(venue: &Venue, now: Timestamp) -> NaiveDate {
        venue.time_zone.date_of(now) + TimeDelta::weeks(venue.class_rules.weeks_ahead.into())
    }

    pub fn has_ended(&self, today: NaiveDate) -> bool {
        self.weekdays.is_empty() || self.through.is_some_and(|through| through.0 < today)
    }

    /// What a date's class should become, if it differs from what is `stored`. History, cancelled dates and
    /// classes that staff have changed stay as they are.
    pub fn revise(
        &self,
        date: NaiveDate,
        stored: Option<&Class>,
        venue: &Venue,
        now: Timestamp,
    ) -> Option<Class> {
        let start = venue.time_zone.resolve(date, self.time);
        let is_due = self.weekdays.contains(&Weekday::of(date))
            && self.from.0 <= date
            && self.through.is_none_or(|through| date <= through.0)
            && now < start
            && !venue
                .hours
                .is_holiday(venue.time_zone, Interval::lasting(start, minutes(self.course.minutes)));
        let Some(stored) = stored else {
            let class = Class::new(self.class_id(date), venue, self.course.clone(), start);
            return is_due.then(|| Class { series_id: Some(self.series_id.clone()), ..class });
        };
        if stored.is_exception
            || stored.state == ClassState::Cancelled
            || stored.is_on() && stored.start <= now
        {
            return None;
        }
        let mut class = Class { state: ClassState::Withdrawn, ..stored.clone() };
        if is_due {
            class.rearrange(self.course.clone(), start);
            (class.state, class.rules) = (ClassState::Scheduled, venue.class_rules.clone());
        }
        (class != *stored).then_some(class)
    }
}
