//! Paying for time with a card, and opening a street door with one.

use chrono::{NaiveDate, TimeDelta};

use super::CardKind;
use super::{Card, CardState, MinutesByDay};
use crate::effects::outbox::Outbox;
use crate::language::Phrase;
use crate::time::minutes;
use crate::venues::Venue;
use crate::venues::pricing::{Cover, Package};
use crate::venues::sale::{self, Listing};
use crate::venues::use_limits::UseLimits;
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

/// Minutes that come back through no fault of the customer's are good for at least this long.
const LEAST_LIFE: TimeDelta = TimeDelta::days(7);

impl Card {
    pub fn held_minutes(&self) -> u32 {
        self.holds.values().flat_map(MinutesByDay::values).sum()
    }

    pub fn used_minutes(&self) -> u32 {
        self.used_minutes
    }

    /// `None` for a period card.
    pub fn minutes_left(&self) -> Option<u32> {
        Some(self.product.minutes?.saturating_sub(self.held_minutes() + self.used_minutes + self.given_up))
    }

    /// The day whose limits an instant counts against. A day ticket's 24 hours are one day.
    fn day_of(&self, at: Timestamp) -> NaiveDate {
        self.time_zone.date_of(if self.product.kind == CardKind::Day { self.life.start } else { at })
    }

    fn minutes_free_on(&self, date: NaiveDate) -> u32 {
        let taken: u32 =
            self.holds.values().chain([&self.used_by_day]).filter_map(|days| days.get(&date)).sum();
        let today = self.product.daily_minutes.map(|most| most.saturating_sub(taken));
        today.into_iter().chain(self.minutes_left()).min().unwrap_or(0)
    }

    pub fn refuse(&self, Phrase { en, zh }: Phrase) -> Refusal {
        let name = &self.product.name;
        Reason::CardNotValid.saying(phrase!("{name} cannot be used. {en}", "「{name}」{zh}"))
    }

    fn check_good(&self, venue: &Venue) -> Result<(), Phrase> {
        match self.state() {
            _ if self.product.merchant_id != venue.merchant_id => {
                Err(phrase!("It is another merchant's.", "属于其他商户。"))
            }
            CardState::Active if self.frozen.is_some() => Err(phrase!("It is frozen.", "已冻结，请先解冻。")),
            CardState::Active => Ok(()),
            _ => Err(phrase!("It is used up, or no longer good.", "已用完或已失效。")),
        }
    }

    fn outside_life(&self) -> Phrase {
        let (first, last) = (self.time_zone.date_of(self.life.start), self.last_day());
        phrase!("It is good from {first} through {last}.", "有效期为 {first} 至 {last}。")
    }

    /// All that it can offer toward `time` in a room. The visit keeps only what it needs of that.
    pub fn cover(&self, listing: &Listing<'_>, time: Interval) -> Result<Cover, Refusal> {
        let date = self.day_of(time.start);
        let minutes = self.minutes_free_on(date);
        let windows = self.windows(listing, time, minutes).map_err(|cause| self.refuse(cause))?;
        let (card_id, name) = (self.id().clone(), self.product.name.clone());
        Ok(Cover {
            card_id,
            name,
            windows,
            minutes,
            date,
            is_single_use: self.package.is_some(),
            awaits_voucher: false,
        })
    }

    fn windows(
        &self,
        listing: &Listing<'_>,
        time: Interval,
        free_minutes: u32,
    ) -> Result<Vec<Interval>, Phrase> {
        let (venue, resource_type) = (listing.venue, &listing.resource.resource_type);
        self.check_good(venue)?;
        if self.product.opens_door() {
            return Err(phrase!(
                "It opens the street door, and pays for no room.",
                "只用于进门，不能抵扣时长。"
            ));
        }
        self.product.limits.check_place(Some(&venue.venue_id), resource_type.as_ref())?;
        if !self.life.overlaps(time) {
            return Err(self.outside_life());
        }
        if free_minutes == 0 {
            return Err(phrase!("It has no time left for this day.", "当天没有可用的剩余时长。"));
        }
        let ahead = Interval::new(time.start, sale::horizon(time.start).end);
        let windows = match &self.package {
            None => self.product.limits.times_within(venue.time_zone, ahead.intersection(self.life)),
            Some(package) => {
                let package = Package { minutes: package.minutes.map(|_| free_minutes), ..package.clone() };
                let offers =
                    venue.prices.offers_of(&package, venue.time_zone, resource_type, time).into_iter();
                let fitting = offers.filter(|offer| offer.can_start(offer.window.start.max(time.start)));
                let best = fitting.max_by_key(|offer| offer.window.intersection(time).length());
                Vec::from_iter(best.map(|offer| offer.window.intersection(ahead)))
            }
        };
        if windows.iter().any(|window| window.overlaps(time)) {
            Ok(windows)
        } else {
            Err(UseLimits::wrong_time())
        }
    }

    /// The card as it would be if this visit held none of it.
    pub fn without_hold_of(&self, visit_id: &Id) -> Self {
        let mut card = self.clone();
        card.holds.remove(visit_id);
        card
    }

    /// Makes these covers all that a visit holds of it.
    pub fn hold<'a>(
        &mut self,
        visit_id: &Id,
        covers: impl Iterator<Item = &'a Cover>,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let mut wanted = MinutesByDay::new();
        for cover in covers.filter(|cover| cover.card_id == *self.id() && cover.minutes > 0) {
            *wanted.entry(cover.date).or_default() += cover.minutes;
        }
        if wanted.is_empty() {
            return self.release(visit_id, 0, outbox);
        }
        if self.holds.get(visit_id) == Some(&wanted) {
            return Ok(());
        }
        let is_new = self.holds.remove(visit_id).is_none();
        let is_good = self.state() == CardState::Active && !(is_new && self.frozen.is_some());
        for (date, minutes) in wanted {
            if !is_good || self.minutes_free_on(date) < minutes {
                return Err(self.refuse(phrase!("It no longer has that much time.", "剩余时长不足。")));
            }
            self.holds.entry(visit_id.clone()).or_default().insert(date, minutes);
        }
        Ok(())
    }

    /// Counts `used_minutes` of what a visit holds as used, and takes the rest back.
    pub fn release(
        &mut self,
        visit_id: &Id,
        mut used_minutes: u32,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let Some(held) = self.holds.remove(visit_id) else { return Ok(()) };
        for (date, minutes) in held {
            let used = minutes.min(used_minutes);
            used_minutes -= used;
            self.used_minutes += used;
            *self.used_by_day.entry(date).or_default() += used;
        }
        let yesterday = self.time_zone.date_of(outbox.now) - TimeDelta::days(1);
        self.used_by_day.retain(|date, used| yesterday <= *date && *used > 0);
        self.note_return(outbox);
        self.keep_books(outbox)
    }

    /// For an hour card whose booking the venue has failed.
    pub fn keep_good(&mut self, now: Timestamp) {
        if !self.is_period_card() {
            self.life.end = self.life.end.max(now + LEAST_LIFE);
        }
    }

    /// Counts an entry through the venue's street door. Coming back within the usual stay is the same entry.
    pub fn enter(&mut self, venue: &Venue, now: Timestamp) -> Result<(), Phrase> {
        self.check_good(venue)?;
        self.product.limits.check_place(Some(&venue.venue_id), None)?;
        if !self.life.contains(now) {
            return Err(self.outside_life());
        }
        if self.entries.last().is_some_and(|last| now < *last + minutes(venue.entrance.usual_stay_minutes)) {
            return Ok(());
        }
        self.product.limits.check_time(venue.time_zone, now)?;
        let today = self.day_of(now);
        let mut entries = Vec::from_iter(self.entries.iter().copied().filter(|at| self.day_of(*at) == today));
        if let Some(most) = self.product.daily_entries.filter(|most| entries.len() >= *most as usize) {
            return Err(phrase!("Its entries for today, {most}, are used.", "今天的 {most} 次入场已用完。"));
        }
        entries.push(now);
        self.entries = entries;
        Ok(())
    }

    /// For an entry that was counted at about this time, and whose door stayed shut.
    pub fn give_entry_back(&mut self, at: Timestamp) {
        self.entries.retain(|entry| (*entry - at).abs() > TimeDelta::seconds(1));
    }
}
