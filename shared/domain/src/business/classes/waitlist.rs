//! A class's seats and the line for them. While anyone waits, no seat is available.

use serde::{Deserialize, Serialize};

use super::Class;
use crate::inventory::offer::Offers;
use crate::inventory::stock::Stock;
use crate::refusal::require;
use crate::time::seconds;
use crate::{Id, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waitlist {
    pub class_id: Id,
    /// In order of arrival.
    pub waiting: Vec<Id>,
    /// Each holds a seat.
    pub offers: Offers,
}

impl Waitlist {
    const MAX_WAITING: usize = 1000;

    pub fn new(class_id: &Id) -> Self {
        Self { class_id: class_id.clone(), waiting: Vec::new(), offers: Offers::default() }
    }

    /// Counted from 1.
    pub fn position(&self, user_id: &Id) -> Option<usize> {
        self.waiting.iter().position(|waiter| waiter == user_id).map(|index| index + 1)
    }

    pub fn holds(&self, user_id: &Id, now: Timestamp) -> bool {
        self.waiting.contains(user_id) || self.offers.open_to(user_id, now).is_some()
    }
}

#[derive(Clone, Debug)]
pub struct ClassSeats {
    pub class: Class,
    pub seats: Stock,
    pub line: Waitlist,
}

impl ClassSeats {
    /// Seats that are pending or on offer count too.
    pub fn booked(&self) -> u32 {
        // They are two items, and a read can see only one of them changed.
        self.class.course.capacity.saturating_sub(self.seats.available)
    }

    /// Passes on the offers that have lapsed, and ends the line once booking has closed.
    pub fn catch_up(&mut self, now: Timestamp) {
        if !self.class.is_open(now) {
            self.line.waiting.clear();
        }
        self.line.offers.cut_short(if self.class.is_on() { self.class.closes_at() } else { now });
        let lapsed = self.line.offers.take_lapsed(now).len();
        self.free(lapsed as u32, now);
    }

    pub fn next_deadline(&self, now: Timestamp) -> Option<Timestamp> {
        let closes = (!self.line.waiting.is_empty()).then(|| self.class.closes_at());
        let ends = Some(self.class.time().end).filter(|end| self.class.is_on() && now < *end);
        [self.line.offers.next_deadline(), closes, ends].into_iter().flatten().min()
    }

    /// Follows a change of the class's capacity from `before`.
    pub fn resize(&mut self, before: u32, now: Timestamp) -> Result<(), Refusal> {
        let after = self.class.course.capacity;
        self.free(after.saturating_sub(before), now);
        self.seats.take(before.saturating_sub(after), Reason::SeatsTaken)
    }

    /// Makes the count agree with the `bookings` that hold a seat, and returns by how much it was wrong.
    pub fn repair(&mut self, bookings: u32, now: Timestamp) -> i64 {
        let counted =
            self.class.course.capacity.saturating_sub(bookings + self.line.offers.all().len() as u32);
        let change = i64::from(counted) - i64::from(std::mem::take(&mut self.seats.available));
        self.free(counted, now);
        self.seats.is_closed = self.class.time().end < now;
        change
    }

    pub(super) fn free(&mut self, count: u32, now: Timestamp) {
        let offered = if self.class.is_open(now) { self.line.waiting.len().min(count as usize) } else { 0 };
        let until = (now + seconds(self.class.rules.offer_seconds)).min(self.class.closes_at());
        self.line.waiting.drain(..offered).for_each(|user_id| self.line.offers.make(user_id, until));
        self.seats.give(count - offered as u32);
    }

    /// The seat that is on offer to this member, or else a free one.
    pub(super) fn take_seat(&mut self, user_id: &Id) -> Result<(), Refusal> {
        if self.line.offers.end(user_id) { Ok(()) } else { self.seats.take(1, Reason::ClassFull) }
    }

    pub(super) fn join(&mut self, user_id: &Id) -> Result<(), Refusal> {
        require(self.seats.available == 0, Reason::SeatFree)?;
        if self.line.waiting.len() >= Waitlist::MAX_WAITING {
            return Err(Refusal::limit(Waitlist::MAX_WAITING, phrase!("members in line", "候补名额")));
        }
        self.line.waiting.push(user_id.clone());
        Ok(())
    }

    pub(super) fn leave(&mut self, user_id: &Id, now: Timestamp) {
        self.line.waiting.retain(|waiter| waiter != user_id);
        if self.line.offers.end(user_id) {
            self.free(1, now);
        }
    }
}
