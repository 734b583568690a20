//! The order for a seat that is paid in money. It follows the booking, which holds the seat.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Ending, Seating};
use crate::effects::outbox::Outbox;
use crate::orders::{Actor, Order, OrderKind, OrderSummary, Purchase, Purpose};
use crate::state_machine::{Lifecycle, StateMachine};
use crate::{Fen, Id, Reason, Refusal, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SeatState {
    Unpaid,
    Booked,
    /// The class has ended, whether or not the member came.
    Completed,
    Cancelled,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum SeatMove {
    Pay,
    Expire,
    Cancel,
    Complete,
}

impl Lifecycle for SeatState {
    type Move = SeatMove;

    const INITIAL: Self = Self::Unpaid;
    const TABLE: &'static [(Self, SeatMove, Self)] = {
        use SeatMove::*;
        use SeatState::*;
        &[
            (Unpaid, Pay, Booked),
            (Unpaid, Expire, Expired),
            (Unpaid, Cancel, Cancelled),
            (Expired, Pay, Booked),
            (Booked, Cancel, Cancelled),
            (Booked, Complete, Completed),
        ]
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatOrder {
    pub order: Order,
    state: StateMachine<SeatState>,
    pub class_id: Id,
    pub title: String,
    pub price_fen: Fen,
    hold_until: Timestamp,
}

impl SeatOrder {
    pub fn open(order_id: Id, seating: &mut Seating) -> Result<Self, Refusal> {
        let hold_until = seating.hold_for(&order_id)?;
        let class = &seating.class_seats.class;
        let (name, starts) = class.label();
        let mut order = Order::new(order_id, seating.member.user_id.clone(), class.scope(), seating.now());
        if seating.by_staff {
            order.made_by_staff();
        }
        Ok(Self {
            order,
            state: StateMachine::default(),
            class_id: class.class_id.clone(),
            title: format!("{name} {starts}"),
            price_fen: class.course.price_fen.ok_or(Reason::WrongTender)?,
            hold_until,
        })
    }

    pub fn state(&self) -> SeatState {
        self.state.get()
    }

    pub fn change(
        &mut self,
        seating: &mut Seating,
        act: impl FnOnce(&mut Self, &mut Seating) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.follow(seating)?;
        act(self, seating)?;
        self.follow(seating)
    }

    /// Settles the order if its booking has ended.
    pub fn follow(&mut self, seating: &mut Seating) -> Result<(), Refusal> {
        let ended = seating.endings.extract_if(.., |(order_id, _)| *order_id == self.order.order_id).last();
        let Some((_, ending)) = ended else { return Ok(()) };
        let (step, fee_fen) = match ending {
            Ending::Lapsed => (SeatMove::Expire, 0),
            Ending::Refunded => (SeatMove::Cancel, 0),
            Ending::Forfeited => (SeatMove::Cancel, self.price_fen),
            Ending::Taught => (SeatMove::Complete, self.price_fen),
        };
        self.close(step, fee_fen, &mut seating.outbox)
    }

    fn close(&mut self, step: SeatMove, fee_fen: Fen, outbox: &mut Outbox) -> Result<(), Refusal> {
        self.state.apply(step)?;
        self.order.settle(fee_fen, outbox);
        Ok(())
    }
}

impl OrderSummary for SeatOrder {
    fn kind(&self) -> OrderKind {
        OrderKind::Seat
    }

    /// Whether a member can give up a paid seat depends on their booking, so the booking says that.
    fn can_cancel(&self, by: Actor) -> bool {
        self.state.allows(SeatMove::Cancel) && (by == Actor::Venue || self.state() == SeatState::Unpaid)
    }

    fn order(&self) -> &Order {
        &self.order
    }

    fn unpaid_until(&self) -> Option<Timestamp> {
        (self.state() == SeatState::Unpaid).then_some(self.hold_until)
    }

    fn list_price_fen(&self) -> Fen {
        self.price_fen
    }

    fn description(&self) -> String {
        self.title.clone()
    }
}

impl Purchase for SeatOrder {
    type Context = Seating;

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn spend(&mut self, _: Purpose, seating: &mut Seating) -> Result<(), Refusal> {
        self.state.apply(SeatMove::Pay)?;
        seating.by_staff = !self.order.is_taken_up();
        seating.confirm(&self.order.order_id)
    }

    fn cancel(&mut self, by: Actor, seating: &mut Seating) -> Result<(), Refusal> {
        match self.state() {
            SeatState::Cancelled | SeatState::Expired => Ok(()),
            _ if self.state.allows(SeatMove::Cancel) => seating.cancel(by),
            _ => Err(self.state.refuse()),
        }
    }
}
