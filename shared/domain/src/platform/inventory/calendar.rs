//! Reserves the time of a resource or a person. Every sale of time goes through [`Calendar::claim`].

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::refusal::require;
use crate::{Id, Interval, Reason, Refusal, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClaimKind {
    Order,
    Maintenance,
    Class,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CalendarEntry {
    pub start: Timestamp,
    pub end: Timestamp,
    /// The end of the cleaning that follows.
    pub clear_at: Timestamp,
    /// The order, class or maintenance block.
    pub holder: Id,
    pub kind: ClaimKind,
    /// Set while unpaid. From then on the claim blocks nobody, whether or not a timer has fired.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Timestamp>,
}

impl CalendarEntry {
    /// One that is firm, and needs no cleaning after it.
    pub fn new(holder: &Id, kind: ClaimKind, Interval { start, end }: Interval) -> Self {
        Self { start, end, clear_at: end, holder: holder.clone(), kind, expires_at: None }
    }

    pub fn in_use(&self) -> Interval {
        Interval::new(self.start, self.end)
    }

    pub fn occupied(&self) -> Interval {
        Interval::new(self.start, self.clear_at)
    }

    pub fn is_live(&self, now: Timestamp) -> bool {
        self.expires_at.is_none_or(|expiry| now < expiry)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Resource(Id),
    /// A coach or worker, who has one calendar across all merchants.
    Person(Id),
    /// A merchant's slots for one service.
    Plan(Id),
}

/// The claims that touch one UTC day. A claim over midnight stands, whole, in both days.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CalendarDay {
    pub owner: Owner,
    pub day: NaiveDate,
    pub claims: Vec<CalendarEntry>,
}

/// Some days of one calendar. Time in any other day counts as taken.
#[derive(Clone, Debug)]
pub struct Calendar {
    /// How many holders it takes at once.
    capacity: usize,
    days: BTreeMap<NaiveDate, CalendarDay>,
}

impl Calendar {
    /// The days of `period`, of which those that are not `stored` are empty.
    pub fn new(owner: &Owner, period: Interval, stored: impl IntoIterator<Item = CalendarDay>) -> Self {
        let empty =
            period.utc_days().map(|day| CalendarDay { owner: owner.clone(), day, claims: Vec::new() });
        Self { capacity: 1, days: empty.chain(stored).map(|day| (day.day, day)).collect() }
    }

    /// One with no days yet.
    pub fn with_capacity(capacity: u32) -> Self {
        Self { capacity: capacity as usize, days: BTreeMap::new() }
    }

    pub fn add_days(&mut self, more: Self) {
        self.days = more.days.into_iter().chain(std::mem::take(&mut self.days)).collect();
    }

    pub fn days(&self) -> impl Iterator<Item = &CalendarDay> {
        self.days.values()
    }

    /// Each live claim that touches `period`, once, by start.
    pub fn claims_during(&self, period: Interval, now: Timestamp) -> Vec<&CalendarEntry> {
        let days = period.utc_days().filter_map(|day| self.days.get(&day));
        let mut claims: Vec<_> = days
            .flat_map(|day| &day.claims)
            .filter(|claim| claim.is_live(now) && claim.occupied().overlaps(period))
            .collect();
        claims.sort();
        claims.dedup();
        claims
    }

    /// The orders that have a live claim during `period`, each once.
    pub fn orders_during(&self, period: Interval, now: Timestamp) -> Vec<&Id> {
        let orders =
            self.claims_during(period, now).into_iter().filter(|claim| claim.kind == ClaimKind::Order);
        Vec::from_iter(BTreeSet::from_iter(orders.map(|claim| &claim.holder)))
    }

    pub fn claims_at(&self, now: Timestamp) -> Vec<&CalendarEntry> {
        self.claims_during(Interval::lasting(now, crate::time::seconds(1)), now)
    }

    /// Whether `period` has room, not counting the claims of `holder`.
    pub fn is_free(&self, period: Interval, holder: Option<&Id>, now: Timestamp) -> bool {
        period.utc_days().all(|day| self.days.contains_key(&day))
            && self.claims_during(period, now).iter().filter(|claim| Some(&claim.holder) != holder).count()
                < self.capacity
    }

    /// How far into `period` the holder can go before meeting somebody else.
    pub fn free_until(&self, period: Interval, holder: &Id, now: Timestamp) -> Timestamp {
        let next = self.claims_during(period, now).into_iter().find(|claim| claim.holder != *holder);
        next.map_or(period.end, |claim| claim.start.max(period.start))
    }

    /// Replaces all that `holder` has with `claims`, or changes nothing.
    pub fn claim(&mut self, holder: &Id, claims: &[CalendarEntry], now: Timestamp) -> Result<(), Refusal> {
        // What is held stays held, even if the capacity has since been lowered.
        let is_held = |time: Interval| {
            self.claims_during(time, now).iter().any(|own| own.holder == *holder && own.occupied() == time)
        };
        require(
            claims
                .iter()
                .all(|claim| is_held(claim.occupied()) || self.is_free(claim.occupied(), Some(holder), now)),
            Reason::SlotTaken,
        )?;
        for day in self.days.values_mut() {
            let wanted: Vec<_> = claims
                .iter()
                .filter(|claim| claim.occupied().utc_days().any(|date| date == day.day))
                .collect();
            if day.claims.iter().filter(|claim| claim.holder == *holder).eq(wanted.iter().copied()) {
                continue;
            }
            day.claims.retain(|claim| claim.holder != *holder && claim.is_live(now));
            day.claims.extend(wanted.into_iter().cloned());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::{at, minutes};

    fn utc(time: &str) -> Timestamp {
        at(&format!("2027-01-{time}:00Z"))
    }

    fn calendar() -> Calendar {
        Calendar::new(&Owner::Resource(Id::new("room")), Interval::new(utc("09T00:00"), utc("11T00:00")), [])
    }

    fn claim(holder: &str, start: &str, end: &str, cleaning_minutes: u32) -> CalendarEntry {
        let start = utc(start);
        let end = utc(end);
        let clear_at = end + minutes(cleaning_minutes);
        CalendarEntry {
            start,
            end,
            clear_at,
            holder: Id::new(holder),
            kind: ClaimKind::Order,
            expires_at: None,
        }
    }

    fn take(calendar: &mut Calendar, claim: CalendarEntry, now: &str) -> bool {
        calendar.claim(&claim.holder.clone(), &[claim], utc(now)).is_ok()
    }

    #[test]
    fn back_to_back_stays_sell_only_without_cleaning() {
        let mut calendar = calendar();
        assert!(take(&mut calendar, claim("a", "09T18:00", "09T20:00", 0), "09T10:00"));
        assert!(take(&mut calendar, claim("b", "09T20:00", "09T22:00", 15), "09T10:00"));
        assert!(!take(&mut calendar, claim("c", "09T22:00", "09T23:00", 15), "09T10:00"));
        assert!(!take(&mut calendar, claim("c", "09T17:00", "09T18:00", 15), "09T10:00"));
        assert!(take(&mut calendar, claim("c", "09T22:30", "09T23:00", 15), "09T10:00"));
    }

    #[test]
    fn a_claim_over_midnight_stands_in_both_days_and_leaves_both() {
        let mut calendar = calendar();
        assert!(take(&mut calendar, claim("a", "09T22:00", "09T23:50", 15), "09T10:00"));
        assert!(!take(&mut calendar, claim("b", "10T00:00", "10T01:00", 15), "09T10:00"));
        calendar.claim(&Id::new("a"), &[], utc("09T10:00")).unwrap();
        assert!(calendar.days().all(|day| day.claims.is_empty()));
    }

    #[test]
    fn an_expired_hold_blocks_nobody() {
        let mut calendar = calendar();
        let hold =
            CalendarEntry { expires_at: Some(utc("09T10:15")), ..claim("a", "09T18:00", "09T20:00", 0) };
        assert!(take(&mut calendar, hold, "09T10:00"));
        assert!(!take(&mut calendar, claim("b", "09T18:00", "09T20:00", 0), "09T10:14"));
        assert!(take(&mut calendar, claim("b", "09T18:00", "09T20:00", 0), "09T10:15"));
    }

    #[test]
    fn a_day_that_was_not_read_is_never_sold() {
        assert!(!take(&mut calendar(), claim("a", "10T23:00", "11T01:00", 0), "09T10:00"));
    }
}
