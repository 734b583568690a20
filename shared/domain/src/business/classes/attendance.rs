//! How a booking follows its class: changes, offers, check-in and the end.

use chrono::TimeDelta;

use super::{Attendance, BookingState, Cancellation, Ending, Seating};
use crate::messaging::notice::Notice;
use crate::money::rollup::{Count, Tally};
use crate::refusal::require;
use crate::venues::class_rules::ClassRules;
use crate::{Reason, Refusal, Timestamp, phrase};

impl Seating {
    /// Applies every change of the class to the booking. Calling it again changes nothing.
    pub(super) fn follow_class(&mut self) {
        let Some(booking) = self.booking.clone().filter(|booking| booking.is_live()) else { return };
        let now = self.now();
        let class = self.class_seats.class.clone();
        if !class.is_on() {
            return self.end(Cancellation::ByVenue);
        }
        if booking.held_until.is_some_and(|until| until.min(class.time().end) <= now) {
            return self.end(Cancellation::Unpaid);
        }
        if !booking.has_seat() && !self.class_seats.line.holds(&booking.user_id, now) {
            return self.end(Cancellation::NoSeat);
        }
        let (name, starts) = class.label();
        if booking.told_revision < class.revision {
            if booking.has_seat() {
                if self.member.check_free(&class, booking.by_staff, now).is_err() {
                    return self.end(Cancellation::Clash);
                }
                self.member.sit(&class, &booking);
            }
            self.tell(Notice::ClassChanged { class: name.clone(), starts: starts.clone() });
        }
        let offer_until = self.offer_until();
        if let Some(until) = offer_until.filter(|_| !booking.told_of_offer) {
            let class_id = class.class_id.clone();
            let until = class.time_zone.display(until);
            self.tell(Notice::WaitlistOffer { class_id, class: name, starts, until });
        }
        if let Some(booking) = &mut self.booking {
            (booking.start, booking.told_revision) = (class.start, class.revision);
            booking.told_of_offer = offer_until.is_some();
            if booking.state == BookingState::Attended && now < class.check_in_period().start {
                booking.state = BookingState::Booked;
            }
        }
        if class.time().end <= now {
            self.finish();
        }
    }

    /// The credits that were taken at booking are spent, whether or not the member came.
    fn finish(&mut self) {
        let Some(booking) = &mut self.booking else { return };
        if booking.state == BookingState::Booked {
            booking.state = BookingState::NoShow;
        }
        booking.is_final = true;
        self.member.stand(&self.class_seats.class);
        self.member.close_draws(std::mem::take(&mut booking.draws), false);
        self.endings.extend(booking.order_id.clone().map(|order_id| (order_id, Ending::Taught)));
        let came = booking.state == BookingState::Attended;
        self.record(None, came);
    }

    pub fn check_in(&mut self) -> Result<(), Refusal> {
        let class = &self.class_seats.class;
        let now = self.now();
        if self.state() != Some(BookingState::Attended) && !class.check_in_period().contains(now) {
            let from = class.time_zone.display(class.check_in_period().start);
            let until = class.time_zone.display(class.time().end);
            return Err(Reason::OutsideEntryTime.saying(phrase!(
                "Check-in is from {from} until {until}.",
                "签到时间为 {from} 至 {until}。"
            )));
        }
        require(self.has_seat(), Reason::NotBooked)?;
        self.correct_attendance(true)
    }

    /// No credit moves: it was taken at booking either way.
    pub fn correct_attendance(&mut self, came: bool) -> Result<(), Refusal> {
        let mut record = self.member.record_at(&self.class_seats.class.merchant_id).iter();
        if let Some(known) = record
            .find(|known| known.class_id == self.class_seats.class.class_id)
            .filter(|_| !self.has_seat())
        {
            self.record(Some(known.came), came);
            return Ok(());
        }
        let booking = self
            .booking
            .as_mut()
            .filter(|booking| booking.has_seat() && booking.state != BookingState::Pending);
        let booking = booking.ok_or(Reason::NotBooked)?;
        let class = &self.class_seats.class;
        require(class.check_in_period().start <= self.outbox.now || !came, Reason::OutsideEntryTime)?;
        let before = booking.state == BookingState::Attended;
        booking.state = match (came, booking.is_final) {
            (true, _) => BookingState::Attended,
            (false, true) => BookingState::NoShow,
            (false, false) => BookingState::Booked,
        };
        if booking.is_final {
            self.record(Some(before), came);
        }
        Ok(())
    }

    /// From any class under these rules, popular ones included.
    fn barred_until(&self) -> Option<Timestamp> {
        let class = &self.class_seats.class;
        let until = class.rules.barred_until(self.member.record_at(&class.merchant_id), true);
        until.filter(|until| self.now() < *until)
    }

    /// `before` is what was recorded, if this corrects it.
    pub(super) fn record(&mut self, before: Option<bool>, came: bool) {
        if !came && self.booking.as_ref().is_some_and(|booking| booking.by_staff) {
            self.member.forget(&self.class_seats.class);
        } else {
            let barred_before = self.barred_until();
            self.member.record(&self.class_seats.class, came);
            if let Some(until) = self.barred_until().filter(|until| barred_before < Some(*until)) {
                self.tell(Notice::ClassBarred { until: self.class_seats.class.time_zone.display(until) });
            }
        }
        let change = |outcome| i64::from(came == outcome) - i64::from(before == Some(outcome));
        self.outbox.tallies.push(Tally::of_counts(
            self.class_seats.class.scope(),
            None,
            [(Count::Attended, change(true)), (Count::NoShows, change(false))],
        ));
    }
}

impl ClassRules {
    /// Worked out from the record each time, so that correcting a no-show lifts the bar.
    pub fn barred_until(&self, record: &[Attendance], is_popular: bool) -> Option<Timestamp> {
        let rules = self.no_shows.iter().filter(|rule| is_popular || !rule.popular_only);
        let bars = rules.filter_map(|rule| {
            let run =
                record.windows(rule.in_a_row as usize).rfind(|run| run.iter().all(|class| !class.came))?;
            Some(run.last()?.at + TimeDelta::days(rule.barred_days.into()))
        });
        bars.max()
    }
}
