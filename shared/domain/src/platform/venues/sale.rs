//! Whether a resource can be sold for a time. Listing and booking both ask here, so they cannot disagree.

use chrono::{DurationRound, NaiveTime, TimeDelta, Timelike};
use rust_decimal::Decimal;

use super::policy::{Arrival, Policy};
use super::pricing::Meter;
use super::pricing::PackageOffer;
use super::resource_state::Place;
use super::{Resource, Venue};
use crate::hours::Closures;
use crate::refusal::{require, within};
use crate::text::Name;
use crate::time::{MINUTES_PER_DAY, minutes, seconds};
use crate::{Id, Interval, Reason, Refusal, Timestamp, phrase};

/// The most that a visit can reach past its paid end, given the limits on a policy.
const MOST_AFTER_END: TimeDelta = TimeDelta::hours(8);
/// The most that a reservation can be started early.
const MOST_BEFORE_START: TimeDelta = TimeDelta::hours(4);

/// Refuses a length that no policy allows, before any sums are done with it.
pub fn stay(start: Timestamp, length_minutes: u32) -> Result<Interval, Refusal> {
    within("minutes", length_minutes, 1..=MINUTES_PER_DAY)?;
    Ok(Interval::lasting(start, minutes(length_minutes)))
}

/// All the time that a visit from `start` could ever occupy. Rates and calendar days are read for this period.
pub fn horizon(start: Timestamp) -> Interval {
    Interval::new(start - MOST_BEFORE_START, start + minutes(MINUTES_PER_DAY) + MOST_AFTER_END)
}

/// All the time that any policy can have sold by `now`.
pub fn all_ahead(now: Timestamp) -> Interval {
    Interval::new(now, horizon(now + TimeDelta::days(180)).end)
}

/// Where a reservation from now starts: on the next whole minute, which leaves a moment to pay.
pub fn start_now(now: Timestamp) -> Timestamp {
    now.duration_round_up(minutes(1)).unwrap_or(now)
}

/// The lengths in which time is sold, in minutes.
#[derive(Clone, Copy, Debug)]
pub struct Lengths {
    shortest: u32,
    most: u32,
    pub step: u32,
}

impl Lengths {
    pub fn up_to(most: u32, step: u32) -> Self {
        Self { shortest: step, most, step }
    }

    /// The longest that `fits`, or 0. Whatever is shorter than one that fits must fit too.
    pub fn longest(self, fits: impl Fn(u32) -> bool) -> u32 {
        let all = Vec::from_iter((self.shortest..=self.most).step_by(self.step as usize));
        all[..all.partition_point(|length| fits(*length))].last().copied().unwrap_or(0)
    }

    /// The one to offer in place of `wanted`. If none fits it is the shortest, whose refusal says why.
    pub fn nearest(self, wanted: u32, longest: u32) -> u32 {
        wanted.next_multiple_of(self.step).min(longest).max(self.shortest)
    }
}

/// A resource as it stands for sale during some period.
pub struct Listing<'a> {
    pub venue: &'a Venue,
    pub resource: &'a Resource,
    pub policy: Policy,
    closures: Closures,
    /// What occupancy pricing multiplies the hourly rates by.
    pub demand: Decimal,
    /// What the customer's tier takes off the hourly rates, where that is allowed.
    pub tier_discount: Decimal,
    pub tier: Option<Name>,
    /// A reservation that is being rescheduled, whose own time counts as free.
    pub moving: Option<Id>,
}

impl<'a> Listing<'a> {
    pub fn new(venue: &'a Venue, resource: &'a Resource, period: Interval) -> Self {
        let closures = venue.hours.closures(venue.time_zone, period);
        Self {
            venue,
            resource,
            policy: venue.policy_for(resource),
            closures,
            demand: Decimal::ONE,
            tier_discount: Decimal::ZERO,
            tier: None,
            moving: None,
        }
    }

    pub fn member_discount(&self) -> Decimal {
        if self.policy.member_discounts { self.tier_discount } else { Decimal::ZERO }
    }

    pub fn check_reservation(&self, stay: Interval, place: &Place, now: Timestamp) -> Result<(), Refusal> {
        let policy = &self.policy;
        require(policy.reservations, Reason::NotOnSale)?;
        if !self.is_on_grid(stay.start) && stay.start != start_now(now) {
            let grid = policy.grid_minutes;
            return Err(Reason::OffGrid.saying(phrase!(
                "`start` must be on the {grid}-minute grid.",
                "开始时间必须是 {grid} 分钟的整数倍。"
            )));
        }
        check_length(policy, stay.length().num_minutes() as u32, policy.grid_minutes)?;
        require(now <= stay.start, Reason::StartPassed)?;
        require(stay.start <= now + TimeDelta::days(policy.days_ahead.into()), Reason::TooFarAhead)?;
        self.check_selling(place, stay.start - now)?;
        self.check_open(stay)?;
        require(
            place.calendar.is_free(self.time_needed(Arrival::Reserved, stay), self.moving.as_ref(), now),
            Reason::SlotTaken,
        )
    }

    /// This does not check that the time is free. Claiming it does.
    pub fn check_walk_in(&self, stay: Interval, place: &Place) -> Result<(), Refusal> {
        require(self.policy.walk_ins, Reason::NotOnSale)?;
        check_length(&self.policy, stay.length().num_minutes() as u32, 1)?;
        self.check_selling(place, TimeDelta::zero())?;
        self.check_open(stay)?;
        require(!place.state.awaits_cleaner(), Reason::SlotTaken)
    }

    /// For picking one of several. Only opening the visit settles it.
    pub fn is_free(&self, arrival: Arrival, stay: Interval, place: &Place, now: Timestamp) -> bool {
        match arrival {
            Arrival::Reserved => self.check_reservation(stay, place, now).is_ok(),
            Arrival::WalkIn => {
                self.check_walk_in(stay, place).is_ok()
                    && place.calendar.is_free(self.time_needed(arrival, stay), None, now)
            }
        }
    }

    /// How a visit from now is sold here, and from when.
    pub fn arrival_now(&self, now: Timestamp) -> (Arrival, Timestamp) {
        if self.policy.walk_ins { (Arrival::WalkIn, now) } else { (Arrival::Reserved, start_now(now)) }
    }

    pub fn lengths(&self, arrival: Arrival) -> Lengths {
        let step = self.policy.step_minutes(arrival);
        Lengths {
            shortest: self.policy.min_minutes.next_multiple_of(step),
            most: self.policy.max_minutes,
            step,
        }
    }

    /// The longest visit that can be sold from `start`, or 0. The listing and the place must cover its [`horizon`].
    pub fn longest_minutes(&self, arrival: Arrival, start: Timestamp, place: &Place, now: Timestamp) -> u32 {
        let fits = |length| self.is_free(arrival, Interval::lasting(start, minutes(length)), place, now);
        self.lengths(arrival).longest(fits)
    }

    /// The first start within `period`, now or on the grid, at which the shortest reservation can be sold.
    pub fn first_start(&self, period: Interval, place: &Place, now: Timestamp) -> Option<Timestamp> {
        let shortest = minutes(self.lengths(Arrival::Reserved).shortest);
        [start_now(now)]
            .into_iter()
            .chain(self.grid(period))
            .find(|start| self.is_free(Arrival::Reserved, Interval::lasting(*start, shortest), place, now))
    }

    /// What a new visit claims. A walk-in's clock starts when it is paid, which can be as late as its hold allows.
    pub(crate) fn time_needed(&self, arrival: Arrival, stay: Interval) -> Interval {
        let Policy { hold_seconds, cleaning_seconds, .. } = self.policy;
        let grace_seconds = self.policy.grace_seconds_after(stay.length(), 0);
        let wait_seconds = if arrival == Arrival::WalkIn { hold_seconds } else { 0 };
        Interval::new(stay.start, stay.end + seconds(wait_seconds + grace_seconds + cleaning_seconds))
    }

    /// `lead` is how long it is until the time that is being sold.
    pub fn check_selling(&self, place: &Place, lead: TimeDelta) -> Result<(), Refusal> {
        require(self.resource.on_sale && place.state.can_sell(lead, &self.policy), Reason::NotOnSale)
    }

    pub fn check_open(&self, time: Interval) -> Result<(), Refusal> {
        require(self.closures.allow(time), Reason::VenueClosed)
    }

    /// The stays that can be sold with the whole of a package, or with what is left of a window that has begun.
    pub fn stays_for(&self, offer: &PackageOffer, place: &Place, now: Timestamp) -> Vec<(Arrival, Interval)> {
        let first = self.arrival_now(now);
        let later = self
            .grid(offer.window)
            .into_iter()
            .filter(|start| first.1 < *start)
            .map(|start| (Arrival::Reserved, start));
        let starts = [first].into_iter().chain(later).filter(|(_, start)| offer.can_start(*start));
        let stays = starts.filter_map(|(arrival, start)| {
            let most = (offer.stay_from(start).length().num_minutes() as u32).min(self.policy.max_minutes);
            let step = self.policy.step_minutes(arrival);
            let length =
                if offer.minutes.is_some() { most.next_multiple_of(step) } else { most - most % step };
            let stay = Interval::lasting(start, minutes(length));
            self.is_free(arrival, stay, place, now).then_some((arrival, stay))
        });
        stays.take(if offer.minutes.is_some() { usize::MAX } else { 1 }).collect()
    }

    /// The starts on the grid within `period`.
    pub fn grid(&self, period: Interval) -> Vec<Timestamp> {
        let first = period.start - seconds(period.start.second());
        let every_minute =
            (0..).map(|minute| first + minutes(minute)).take_while(|start| *start < period.end);
        every_minute.filter(|start| period.contains(*start) && self.is_on_grid(*start)).collect()
    }

    pub fn meter(&self, period: Interval) -> Meter {
        let Resource { resource_type, price_coefficient, .. } = self.resource;
        let rates = self.venue.prices.rates(
            self.venue.time_zone,
            resource_type,
            price_coefficient * self.demand * (Decimal::ONE - self.member_discount()),
            period,
        );
        let offers =
            self.venue.prices.offers(self.venue.time_zone, resource_type, *price_coefficient, period);
        Meter { minimum_fen: self.policy.minimum_spend_fen, offers, ..Meter::new(rates) }
    }

    /// The meter of a visit that starts then.
    pub fn meter_from(&self, start: Timestamp) -> Meter {
        self.meter(horizon(start))
    }

    fn is_on_grid(&self, start: Timestamp) -> bool {
        let since_midnight = self.venue.time_zone.time_of(start) - NaiveTime::MIN;
        start.nanosecond() == 0
            && since_midnight.num_seconds() % i64::from(self.policy.grid_minutes * 60) == 0
    }
}

pub(crate) fn check_step(length_minutes: u32, step: u32) -> Result<(), Refusal> {
    if length_minutes.is_multiple_of(step) {
        return Ok(());
    }
    Err(Reason::OffGrid
        .saying(phrase!("`minutes` must be a multiple of {step}.", "时长必须是 {step} 的整数倍。")))
}

fn check_length(policy: &Policy, length_minutes: u32, step: u32) -> Result<(), Refusal> {
    within("minutes", length_minutes, policy.min_minutes..=policy.max_minutes)?;
    check_step(length_minutes, step)
}
