//! One member's booking in one class.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Class, ClassSeats, Draw, SeatOrder};
use crate::time::seconds;
use crate::{Fen, Id, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BookingState {
    /// In line, or holding an offer.
    Waiting,
    /// The seat is held until it is paid for.
    Pending,
    Booked,
    Attended,
    NoShow,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cancellation {
    /// By the member, in time.
    Free,
    /// By the member, too late to get anything back.
    Late,
    ByVenue,
    /// The class moved to a time at which the member has another.
    Clash,
    Unpaid,
    LeftLine,
    /// No seat came free, or the offer of one lapsed.
    NoSeat,
}

/// What a member would keep and lose by giving up their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SeatCancelTerms {
    pub is_free: bool,
    pub credits_returned: u32,
    pub credits_forfeited: u32,
    pub refund_fen: Fen,
    /// What the venue keeps.
    pub fee_fen: Fen,
    pub coupon_returned: bool,
    pub counts_as_no_show: bool,
}

/// Booking again after cancelling writes over it, so a member never has two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Booking {
    pub class_id: Id,
    pub user_id: Id,
    pub state: BookingState,
    pub cancellation: Option<Cancellation>,
    /// The credits that are out, until the class ends or the booking is cancelled.
    pub draws: Vec<Draw>,
    /// For a seat that is paid in money.
    pub order_id: Option<Id>,
    pub held_until: Option<Timestamp>,
    pub spot: Option<u32>,
    /// The class's start and revision as the member last heard of them, and the revision that they booked.
    pub start: Timestamp,
    pub told_revision: u32,
    pub booked_revision: u32,
    pub told_of_offer: bool,
    /// Its offer has been given more time, for buying a pass. That happens once.
    #[serde(default)]
    pub offer_was_extended: bool,
    /// The class has ended, and the credits or the money are spent.
    pub is_final: bool,
    /// Staff made it, and the member has not taken it up. Missing it then counts for nothing.
    #[serde(default)]
    pub by_staff: bool,
}

impl Booking {
    pub fn new(class: &Class, user_id: &Id, state: BookingState) -> Self {
        Self {
            class_id: class.class_id.clone(),
            user_id: user_id.clone(),
            state,
            cancellation: None,
            draws: Vec::new(),
            order_id: None,
            held_until: None,
            spot: None,
            start: class.start,
            told_revision: class.revision,
            booked_revision: class.revision,
            told_of_offer: false,
            offer_was_extended: false,
            is_final: false,
            by_staff: false,
        }
    }

    pub fn has_seat(&self) -> bool {
        !matches!(self.state, BookingState::Waiting | BookingState::Cancelled)
    }

    pub fn is_live(&self) -> bool {
        self.state != BookingState::Cancelled && !self.is_final
    }

    /// Whether the class has another time, coach or room than the member booked.
    pub fn has_changed(&self, class: &Class) -> bool {
        self.booked_revision < class.revision
    }

    pub fn free_cancel_until(&self, class: &Class) -> Timestamp {
        let has_changed = self.has_changed(class);
        class.start
            - seconds(if has_changed || self.by_staff { 0 } else { class.rules.free_cancel_before_seconds })
    }

    /// Whether the member would forfeit their credits or money by cancelling now.
    pub fn is_late_to_cancel(&self, class: &Class, now: Timestamp) -> bool {
        self.state == BookingState::Booked && self.free_cancel_until(class) < now
    }

    /// Whether it has a seat that the member can give up.
    pub fn can_be_given_up(&self) -> bool {
        matches!(self.state, BookingState::Pending | BookingState::Booked)
    }

    /// `order` is the one that pays for the seat, if money does.
    pub fn cancel_terms(&self, class: &Class, order: Option<&SeatOrder>, now: Timestamp) -> SeatCancelTerms {
        let is_free = !self.is_late_to_cancel(class, now);
        let credits: u32 = self.draws.iter().map(|draw| draw.credits).sum();
        let fee_fen = order.filter(|_| !is_free).map_or(0, |seat| seat.order.fee_fen(seat.price_fen));
        SeatCancelTerms {
            is_free,
            credits_returned: if is_free { credits } else { 0 },
            credits_forfeited: if is_free { 0 } else { credits },
            refund_fen: order.map_or(0, |seat| seat.order.kept_fen() - fee_fen),
            fee_fen,
            coupon_returned: is_free && order.is_some_and(|seat| seat.order.coupon_held().is_some()),
            counts_as_no_show: !is_free && !self.by_staff && class.start < now,
        }
    }

    /// Whether its class has changed in a way that has not been applied to it yet.
    pub fn lags(&self, class_seats: &ClassSeats, now: Timestamp) -> bool {
        let class = &class_seats.class;
        let line = &class_seats.line;
        let has_news_in_line = self.state == BookingState::Waiting
            && (!line.holds(&self.user_id, now)
                || !self.told_of_offer && line.offers.open_to(&self.user_id, now).is_some());
        self.is_live()
            && (!class.is_on()
                || class.time().end <= now
                || self.told_revision < class.revision
                || has_news_in_line)
    }
}

/// Exists while a member has this spot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub class_id: Id,
    pub number: u32,
    pub user_id: Id,
}
