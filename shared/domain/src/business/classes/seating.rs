//! Booking, waiting and cancelling: all that one member does in one class.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Booking, BookingState, Cancellation, ClassSeats, Member};
use crate::effects::outbox::Outbox;
use crate::messaging::notice::Notice;
use crate::orders::Actor;
use crate::refusal::{require, within};
use crate::time::seconds;
use crate::{Id, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tender {
    Credits,
    Money,
}

/// How a seat that was paid in money has ended. Its order is settled accordingly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Lapsed,
    Refunded,
    Forfeited,
    Taught,
}

#[derive(Clone, Debug)]
pub struct Seating {
    pub class_seats: ClassSeats,
    pub member: Member,
    pub booking: Option<Booking>,
    pub endings: Vec<(Id, Ending)>,
    pub outbox: Outbox,
    /// Whether staff are booking, and not the member.
    pub by_staff: bool,
}

impl AsMut<Outbox> for Seating {
    fn as_mut(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

impl Seating {
    /// As things stand at `now`, however late any timer is.
    pub fn new(class_seats: ClassSeats, member: Member, booking: Option<Booking>, now: Timestamp) -> Self {
        let mut seating = Self {
            class_seats,
            member,
            booking,
            endings: Vec::new(),
            outbox: Outbox::new(now),
            by_staff: false,
        };
        seating.class_seats.catch_up(now);
        seating.follow_class();
        seating
    }

    pub fn now(&self) -> Timestamp {
        self.outbox.now
    }

    pub fn state(&self) -> Option<BookingState> {
        self.booking.as_ref().map(|booking| booking.state)
    }

    pub fn has_seat(&self) -> bool {
        self.booking.as_ref().is_some_and(Booking::has_seat)
    }

    pub fn offer_until(&self) -> Option<Timestamp> {
        self.class_seats.line.offers.open_to(&self.member.user_id, self.now())
    }

    /// Credits, if the member has enough or the class has no price.
    pub fn usual_tender(&self) -> Tender {
        let class = &self.class_seats.class;
        let has_enough =
            class.course.credits.is_some_and(|credits| credits <= self.member.credits_for(class));
        if has_enough || class.course.price_fen.is_none() { Tender::Credits } else { Tender::Money }
    }

    pub fn book_with_credits(&mut self) -> Result<(), Refusal> {
        let mut booking = self.take_seat(BookingState::Booked)?;
        let credits = self.class_seats.class.course.credits.ok_or(Reason::WrongTender)?;
        booking.draws = self.member.draw(credits, &self.class_seats.class)?;
        self.seat(booking);
        Ok(())
    }

    /// Holds a seat for an order, and returns until when.
    pub(super) fn hold_for(&mut self, order_id: &Id) -> Result<Timestamp, Refusal> {
        let booking = self.take_seat(BookingState::Pending)?;
        let class = &self.class_seats.class;
        let until = (self.now() + seconds(class.rules.hold_seconds)).min(class.time().end);
        self.seat(Booking { order_id: Some(order_id.clone()), held_until: Some(until), ..booking });
        Ok(until)
    }

    /// Makes an order's seat firm. If its hold has gone, that needs a seat to be free.
    pub(super) fn confirm(&mut self, order_id: &Id) -> Result<(), Refusal> {
        let held = self.booking.clone().filter(|booking| {
            booking.state == BookingState::Pending && booking.order_id.as_ref() == Some(order_id)
        });
        let booking = match held {
            Some(booking) if booking.by_staff && !self.by_staff => {
                self.take_up()?;
                Booking { by_staff: false, ..booking }
            }
            Some(booking) => booking,
            None => self.take_seat(BookingState::Booked)?,
        };
        self.seat(Booking {
            state: BookingState::Booked,
            order_id: Some(order_id.clone()),
            held_until: None,
            ..booking
        });
        Ok(())
    }

    /// The member makes a seat that staff booked their own.
    pub fn take_up(&mut self) -> Result<(), Refusal> {
        let Some(booking) = self.booking.clone().filter(|booking| booking.by_staff && booking.is_live())
        else {
            return Ok(());
        };
        self.member.check_free(&self.class_seats.class, false, self.now())?;
        self.member.choose(&self.class_seats.class.merchant_id);
        self.seat(Booking { by_staff: false, ..booking });
        Ok(())
    }

    /// Whether the spot is free shows when it is saved.
    pub fn choose_spot(&mut self, number: u32) -> Result<(), Refusal> {
        let class = &self.class_seats.class;
        if class.course.spots == 0 {
            return Err(Refusal::invalid(
                "spot",
                phrase!("this class has no numbered spots", "该课程不选位"),
            ));
        }
        within("spot", number, 1..=class.course.spots)?;
        let booking = self.booking.as_mut().filter(|booking| booking.has_seat()).ok_or(Reason::NotBooked)?;
        require(booking.spot == Some(number) || self.outbox.now < class.start, Reason::BookingClosed)?;
        booking.spot = Some(number);
        Ok(())
    }

    pub fn wait(&mut self) -> Result<(), Refusal> {
        if self.state() == Some(BookingState::Waiting) {
            return Ok(());
        }
        self.check_welcome()?;
        self.class_seats.join(&self.member.user_id)?;
        self.member.choose(&self.class_seats.class.merchant_id);
        self.booking =
            Some(Booking::new(&self.class_seats.class, &self.member.user_id, BookingState::Waiting));
        Ok(())
    }

    /// Gives a member who wants their offer as long to buy a pass as they would have to pay for the seat.
    pub fn extend_offer(&mut self) {
        let (Some(until), class) = (self.offer_until(), &self.class_seats.class) else { return };
        let later = (self.now() + seconds(class.rules.hold_seconds)).min(class.closes_at());
        if let Some(booking) =
            self.booking.as_mut().filter(|booking| !booking.offer_was_extended && until < later)
        {
            booking.offer_was_extended = true;
            self.class_seats.line.offers.end(&booking.user_id);
            self.class_seats.line.offers.make(booking.user_id.clone(), later);
        }
    }

    /// Whether the member would forfeit their credits or money by cancelling now.
    pub fn is_late_to_cancel(&self) -> bool {
        self.booking
            .as_ref()
            .is_some_and(|booking| booking.is_late_to_cancel(&self.class_seats.class, self.now()))
    }

    /// Gives up a seat, an offer or a place in line.
    pub fn cancel(&mut self, by: Actor) -> Result<(), Refusal> {
        let booking = self.booking.as_ref().ok_or(Reason::NotBooked)?;
        let class = &self.class_seats.class;
        let now = self.now();
        let how = match (booking.state, by) {
            (BookingState::Cancelled, _) => return Ok(()),
            _ if booking.is_final => return Err(Reason::ClassOver.into()),
            (_, Actor::Venue) => Cancellation::ByVenue,
            (BookingState::Waiting, _) => Cancellation::LeftLine,
            (BookingState::Pending, _) => Cancellation::Free,
            (BookingState::Booked, _) if self.is_late_to_cancel() => Cancellation::Late,
            (BookingState::Booked, _) => Cancellation::Free,
            _ => return Err(Reason::CheckedIn.into()),
        };
        // Otherwise, cancelling in the last minute of a class would always avoid a no-show.
        if how == Cancellation::Late && class.start < now {
            self.record(None, false);
        }
        self.end(how);
        Ok(())
    }

    fn check_welcome(&self) -> Result<(), Refusal> {
        let class = &self.class_seats.class;
        let member = &self.member;
        let now = self.now();
        if class.trainee_id.as_ref().is_some_and(|trainee| *trainee != member.user_id) {
            return Err(Refusal::not_found("class"));
        }
        require(!self.has_seat(), Reason::AlreadyBooked)?;
        class.require_open(now)?;
        let bar = class.rules.barred_until(member.record_at(&class.merchant_id), class.course.popular);
        if let Some(until) = bar.filter(|until| now < *until).map(|until| class.time_zone.display(until)) {
            return Err(Reason::Barred.saying(phrase!(
                "After your missed classes, you cannot book this one until {until}.",
                "因连续爽约，{until} 前不能预约该课程。"
            )));
        }
        member.check_free(class, self.by_staff, now)
    }

    fn take_seat(&mut self, state: BookingState) -> Result<Booking, Refusal> {
        self.check_welcome()?;
        self.class_seats.take_seat(&self.member.user_id)?;
        let merchant_id = &self.class_seats.class.merchant_id;
        let is_chosen = !self.by_staff || self.member.has_come_to(merchant_id);
        self.member.chosen.insert(merchant_id.clone(), is_chosen);
        Ok(Booking {
            by_staff: self.by_staff,
            ..Booking::new(&self.class_seats.class, &self.member.user_id, state)
        })
    }

    fn seat(&mut self, booking: Booking) {
        self.member.sit(&self.class_seats.class, &booking);
        self.booking = Some(booking);
    }

    pub(super) fn end(&mut self, how: Cancellation) {
        let (Some(booking), now) = (&mut self.booking, self.outbox.now) else { return };
        if booking.has_seat() {
            self.class_seats.free(1, now);
        } else {
            self.class_seats.leave(&booking.user_id, now);
        }
        self.member.stand(&self.class_seats.class);
        let is_venues_doing = matches!(how, Cancellation::ByVenue | Cancellation::Clash)
            || how == Cancellation::Free && booking.has_changed(&self.class_seats.class);
        let days = self.class_seats.class.rules.returned_credit_days;
        if is_venues_doing && days > 0 {
            self.member.keep_passes_good(&booking.draws, TimeDelta::days(days.into()), now);
        }
        self.member.close_draws(std::mem::take(&mut booking.draws), how != Cancellation::Late);
        let ending = match how {
            Cancellation::Late => Ending::Forfeited,
            Cancellation::Unpaid => Ending::Lapsed,
            _ => Ending::Refunded,
        };
        self.endings.extend(booking.order_id.clone().map(|order_id| (order_id, ending)));
        (booking.state, booking.cancellation) = (BookingState::Cancelled, Some(how));
        (booking.spot, booking.held_until) = (None, None);

        let (class, starts) = self.class_seats.class.label();
        match how {
            Cancellation::ByVenue => self.tell(Notice::ClassCancelled { class, starts }),
            Cancellation::Clash => self.tell(Notice::ClassClashed { class, starts }),
            Cancellation::NoSeat => self.tell(Notice::WaitlistEnded { class, starts }),
            _ => {}
        }
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.outbox.notify(&self.member.user_id, None, notice);
    }
}
