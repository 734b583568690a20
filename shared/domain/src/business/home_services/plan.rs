//! A merchant's working hours for one service. Slots are derived from it and never stored.

use chrono::{NaiveDate, TimeDelta};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Category, Pricing};
use crate::accounts::role::Scope;
use crate::geo::Position;
use crate::inventory::calendar::Owner;
use crate::refusal::{at_most, require, within};
use crate::time::{Date, TimeOfDay, Weekday, Zone, minutes};
use crate::{Id, Interval, Reason, Refusal, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Plan {
    pub plan_id: Id,
    pub merchant_id: Id,
    pub category_id: Id,
    /// Rises with every save. A slot is bought under one version.
    pub version: u32,
    pub terms: PlanTerms,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanTerms {
    pub weekdays: Vec<Weekday>,
    pub from: TimeOfDay,
    pub to: TimeOfDay,
    pub slot_minutes: u32,
    pub gap_minutes: u32,
    /// How many jobs a slot takes.
    pub capacity: u32,
    #[serde(default)]
    pub days_off: Vec<Date>,
    /// It serves addresses within `radius_metres` of here.
    pub centre: Position,
    pub radius_metres: u32,
    /// The category's, if left out.
    pub pricing: Option<Pricing>,
    /// `Asia/Shanghai` if left out.
    pub time_zone: Option<Zone>,
    /// 14 if left out.
    pub days_ahead: Option<u32>,
    /// The least notice for a slot. 60 if left out.
    pub notice_minutes: Option<u32>,
    /// A paused plan sells nothing, and keeps its orders.
    #[serde(default)]
    pub paused: bool,
}

impl Plan {
    pub const MAX_DAYS_AHEAD: u32 = 60;

    pub fn scope(&self) -> Scope {
        Scope::merchant(&self.merchant_id)
    }

    pub fn owner(&self) -> Owner {
        Owner::Plan(self.plan_id.clone())
    }

    pub fn zone(&self) -> Zone {
        self.terms.time_zone.unwrap_or(Zone::SHANGHAI)
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        let terms = &self.terms;
        at_most("weekdays", &terms.weekdays, 7)?;
        at_most("days_off", &terms.days_off, 366)?;
        within("slot_minutes", terms.slot_minutes, 15..=Category::MAX_MINUTES)?;
        within("gap_minutes", terms.gap_minutes, 0..=Category::MAX_MINUTES)?;
        // A day's jobs must fit in one calendar item.
        within("terms:capacity", terms.capacity, 1..=(terms.slot_minutes + terms.gap_minutes).min(100))?;
        within("radius_metres", terms.radius_metres, 100..=Position::SEARCH_METRES)?;
        terms.days_ahead.map_or(Ok(()), |days| within("days_ahead", days, 1..=Self::MAX_DAYS_AHEAD))?;
        terms.notice_minutes.map_or(Ok(()), |notice| within("notice_minutes", notice, 0..=10_080))?;
        terms.pricing.iter().try_for_each(Pricing::validate)?;
        terms.centre.validate()
    }

    pub fn serves(&self, position: &Position) -> bool {
        self.terms.centre.metres_to(position) <= self.terms.radius_metres
    }

    /// When slots that are on sale now can start. Today is the first of its days.
    pub fn selling_period(&self, now: Timestamp) -> Interval {
        let days = self.zone().days(Date(self.zone().date_of(now)), self.terms.days_ahead.unwrap_or(14));
        Interval::new(now + minutes(self.terms.notice_minutes.unwrap_or(60)), days.end)
    }

    /// The slots that start within `period`. Hours past midnight belong to the day on which they began.
    pub fn slots(&self, period: Interval) -> impl Iterator<Item = Interval> {
        period
            .local_days(self.zone())
            .flat_map(|date| self.slots_on(date))
            .filter(move |slot| period.contains(slot.start))
    }

    pub fn slot_at(&self, start: Timestamp) -> Option<Interval> {
        self.slots(Interval::lasting(start, TimeDelta::seconds(1))).find(|slot| slot.start == start)
    }

    /// The slot that a customer asks for, if it is on sale under the version that they saw.
    pub fn sell(&self, version: u32, start: Timestamp, now: Timestamp) -> Result<Interval, Refusal> {
        require(version == self.version, Reason::PlanChanged)?;
        require(!self.terms.paused, Reason::NotOnSale)?;
        require(self.selling_period(now).start <= start, Reason::StartPassed)?;
        require(start < self.selling_period(now).end, Reason::TooFarAhead)?;
        Ok(self.slot_at(start).ok_or(Reason::NoSuchSlot)?)
    }

    fn slots_on(&self, date: NaiveDate) -> impl Iterator<Item = Interval> {
        let terms = &self.terms;
        let is_working = terms.weekdays.contains(&Weekday::of(date)) && !terms.days_off.contains(&Date(date));
        let hours = self.zone().window(date, terms.from, terms.to);
        let starts =
            (0..).map(move |count| hours.start + minutes(count * (terms.slot_minutes + terms.gap_minutes)));
        starts
            .map(|start| Interval::lasting(start, minutes(terms.slot_minutes)))
            .take_while(move |slot| is_working && hours.covers(*slot))
    }
}
