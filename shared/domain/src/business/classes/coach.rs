//! A coach as members see them, and the personal training that they offer.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Course;
use crate::hours::Hours;
use crate::inventory::calendar::Calendar;
use crate::refusal::{require, within};
use crate::text::{Name, Note};
use crate::time::{Date, minutes};
use crate::venues::Venue;
use crate::{Fen, Id, Interval, Reason, Refusal, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Coach {
    pub coach_id: Id,
    pub venue_id: Id,
    pub name: Name,
    pub bio: Option<Note>,
    pub training: Option<Training>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Training {
    /// What a session is called in timetables and orders.
    pub name: Name,
    /// For passes that are for some kinds of class only.
    pub kind: Option<Name>,
    pub hours: Hours,
    pub minutes: u32,
    /// Sessions start on this grid, counted from local midnight. 30 if left out.
    pub grid_minutes: Option<u32>,
    pub credits: Option<u32>,
    pub price_fen: Option<Fen>,
}

impl Training {
    pub fn course(&self, coach_id: &Id) -> Course {
        Course {
            name: self.name.clone(),
            kind: self.kind.clone(),
            minutes: self.minutes,
            coach_id: Some(coach_id.clone()),
            resource_id: None,
            capacity: 1,
            credits: self.credits,
            price_fen: self.price_fen,
            spots: 0,
            popular: false,
        }
    }

    pub fn validate(&self, coach_id: &Id) -> Result<(), Refusal> {
        self.grid_minutes.map_or(Ok(()), |grid| within("grid_minutes", grid, 5..=240))?;
        self.hours.validate()?;
        self.course(coach_id).validate()
    }

    pub fn grid(&self, venue: &Venue, date: Date) -> impl Iterator<Item = Timestamp> {
        let day = venue.time_zone.day(date.0);
        let step = self.grid_minutes.unwrap_or(30);
        (0..).map(move |count| day.start + minutes(count * step)).take_while(move |start| *start < day.end)
    }

    /// Listing and booking both ask here, so they cannot disagree.
    pub fn check(
        &self,
        start: Timestamp,
        venue: &Venue,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let time = Interval::lasting(start, minutes(self.minutes));
        let zone = venue.time_zone;
        let rules = &venue.class_rules;
        require(self.grid(venue, Date(zone.date_of(start))).any(|slot| slot == start), Reason::OffGrid)?;
        require(
            now + crate::time::seconds(rules.booking_closes_before_seconds) < start,
            Reason::StartPassed,
        )?;
        require(start <= now + TimeDelta::weeks(rules.weeks_ahead.into()), Reason::TooFarAhead)?;
        require(venue.hours.closures(zone, time).allow(time), Reason::VenueClosed)?;
        require(
            self.hours.closures(zone, time).allow(time) && calendar.is_free(time, None, now),
            Reason::CoachBusy,
        )
    }
}
