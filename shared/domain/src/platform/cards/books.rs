//! Paying for a card, earning its price, and refunding what is left.

use chrono::TimeDelta;

use super::{Card, CardMove, CardState};
use crate::effects::outbox::Outbox;
use crate::messaging::notice::Notice;
use crate::money::ledger::Cause;
use crate::orders::{Actor, Order, OrderKind, OrderSummary, Purchase, Purpose};
use crate::{Fen, Id, Reason, Refusal, Timestamp, phrase};

/// A period card that has not been used is refunded in full for this long.
const COOLING_OFF: TimeDelta = TimeDelta::days(7);

pub(super) fn days_begun(time: TimeDelta) -> u32 {
    (time.num_seconds().max(0) as u64).div_ceil(86_400) as u32
}

impl Card {
    /// Its minutes or, for a period card, its days.
    fn units(&self) -> u32 {
        self.product.minutes.unwrap_or_else(|| days_begun(self.life.length()))
    }

    fn used_units(&self, now: Timestamp) -> u32 {
        if !self.is_period_card() {
            return self.used_minutes;
        }
        let run = self.frozen.map_or(now, |frozen| frozen.start) - self.life.start;
        days_begun(run + TimeDelta::seconds(1)).min(self.units() - self.given_up)
    }

    fn worth_of(&self, units: u32) -> Fen {
        let fee_fen = self.order.fee_fen(self.product.price_fen);
        (fee_fen * Fen::from(units)).checked_div((self.units() - self.given_up).into()).unwrap_or(0)
    }

    fn is_spent(&self, now: Timestamp) -> bool {
        let has_nothing_left = self.minutes_left().map_or(self.given_up > 0, |left| left == 0);
        self.holds.is_empty() && (has_nothing_left || (self.frozen.is_none() && self.life.end <= now))
    }

    /// What a card earns names no customer, since its running down is no sign that they have come.
    pub(super) fn keep_books(&mut self, outbox: &mut Outbox) -> Result<(), Refusal> {
        let posted = outbox.entries.len();
        self.catch_up(outbox)?;
        let earnings = outbox.entries[posted..]
            .iter_mut()
            .filter(|entry| matches!(entry.cause, Cause::Earned | Cause::Settled));
        earnings.for_each(|entry| entry.customer_id = None);
        Ok(())
    }

    fn catch_up(&mut self, outbox: &mut Outbox) -> Result<(), Refusal> {
        let now = outbox.now;
        self.wakes_at = None;
        if self.hold_has_run_out(now) {
            self.state.apply(CardMove::Expire)?;
            self.order.settle(0, outbox);
        }
        if self.state() != CardState::Active {
            return Ok(());
        }
        if let Some(frozen) = self.frozen.filter(|frozen| frozen.end <= now) {
            self.thaw(frozen.end);
        }
        if self.is_spent(now) {
            self.state.apply(CardMove::Complete)?;
            self.order.settle(self.price_to_settle_at(), outbox);
            return Ok(());
        }
        let used = self.used_units(now);
        self.earned_fen = self.worth_of(used);
        self.order.earn(self.earned_fen, outbox);
        let earns_daily = self.is_period_card() && self.product.price_fen > 0;
        let next = if earns_daily {
            self.life.end.min(self.life.start + TimeDelta::days(used.into()))
        } else {
            self.life.end
        };
        self.wakes_at = Some(self.frozen.map_or(next, |frozen| frozen.end)).filter(|at| now < *at);
        Ok(())
    }

    /// A card that a coupon paid for has no refund to lower its fee, so what was given up lowers its price.
    fn price_to_settle_at(&self) -> Fen {
        let price_fen = self.product.price_fen;
        if self.order.discount_fen(price_fen) < price_fen {
            return price_fen;
        }
        (price_fen * Fen::from(self.units() - self.given_up)).checked_div(self.units().into()).unwrap_or(0)
    }

    /// Takes back what is left, and refunds its share. Minutes that are in bookings stay.
    fn refund_unused(&mut self, outbox: &mut Outbox) -> Result<(), Refusal> {
        let now = outbox.now;
        let refuse = |cause| Err(Reason::WrongState.saying(cause));
        let is_in_cooling_off = self.is_untouched() && now < self.order.created_at + COOLING_OFF;
        let left = match self.minutes_left() {
            Some(left) if now < self.life.end || self.frozen.is_some() => left,
            Some(_) => 0,
            None if !self.holds.is_empty() => {
                return refuse(phrase!(
                    "First cancel the bookings that this card pays for.",
                    "请先取消使用该卡的预订。"
                ));
            }
            None if is_in_cooling_off => self.units(),
            None => self.units() - self.used_units(now),
        };
        if left == 0 {
            return refuse(phrase!("The card has nothing left to refund.", "该卡没有可退的剩余部分。"));
        }
        self.order.require_room_for_refund()?;
        let units = self.units() - self.given_up;
        // What is kept is rounded down, so that the odd fen goes to the customer.
        let refund_fen = self.worth_of(units) - self.worth_of(units - left);
        self.given_up += left;
        self.order.notify(Notice::CardTakenBack { card: self.description() }, outbox);
        self.order.reduce_fee(refund_fen, outbox)
    }

    /// What has been paid for it and not yet earned.
    pub fn value_left_fen(&self) -> Fen {
        if self.is_live() { self.order.kept_fen() - self.earned_fen } else { 0 }
    }

    /// What staff would pay back by cancelling it now, unless that would be refused.
    pub fn refund_fen(&self, now: Timestamp) -> Option<Fen> {
        let mut trial = self.clone();
        let refund = |card: &mut Self, outbox: &mut Outbox| {
            card.state.require(&[CardState::Active]).and_then(|()| card.refund_unused(outbox))
        };
        trial.change(&mut Outbox::new(now), refund).ok()?;
        Some(self.order.kept_fen() - trial.order.kept_fen())
    }
}

impl OrderSummary for Card {
    /// It is used over months, and the venue cannot wait that long. A later refund returns the subsidy.
    fn claims_end(&self, _: &Id, _: u32) -> Option<Timestamp> {
        Some(self.order.created_at)
    }

    fn kind(&self) -> OrderKind {
        OrderKind::Card
    }

    fn order(&self) -> &Order {
        &self.order
    }

    fn is_over(&self) -> bool {
        !self.is_live() && self.state() != CardState::Unpaid
    }

    fn can_cancel(&self, by: Actor) -> bool {
        matches!((self.state(), by), (CardState::Unpaid, _) | (CardState::Active, Actor::Venue))
    }

    fn fee_fen(&self, _: Timestamp) -> Fen {
        self.order.settled_fee_fen().unwrap_or(self.earned_fen)
    }

    fn next_deadline(&self) -> Option<Timestamp> {
        self.unpaid_until().or(self.wakes_at)
    }

    fn unpaid_until(&self) -> Option<Timestamp> {
        (self.state() == CardState::Unpaid).then_some(self.hold_until)
    }

    fn list_price_fen(&self) -> Fen {
        self.product.price_fen
    }

    fn description(&self) -> String {
        self.product.name.to_string()
    }
}

impl Purchase for Card {
    type Context = Outbox;

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn spend(&mut self, _: Purpose, outbox: &mut Outbox) -> Result<(), Refusal> {
        self.state.apply(CardMove::Pay)?;
        if self.life.start < outbox.now {
            self.life = self.product.life_from(outbox.now, self.time_zone);
        }
        let notice = Notice::CardIssued { card: self.description(), last_day: self.last_day().to_string() };
        self.order.notify(notice, outbox);
        Ok(())
    }

    fn cancel(&mut self, by: Actor, outbox: &mut Outbox) -> Result<(), Refusal> {
        match self.state() {
            CardState::Cancelled | CardState::Expired => Ok(()),
            _ if !self.can_cancel(by) => Err(self.state.refuse()),
            CardState::Active => self.refund_unused(outbox),
            _ => {
                self.state.apply(CardMove::Cancel)?;
                self.order.settle(0, outbox);
                Ok(())
            }
        }
    }
}
