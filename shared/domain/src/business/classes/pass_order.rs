//! The order for a pass. Its price is owed to the member until the credits are used or run out.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Member, Pass, PassProduct};
use crate::effects::outbox::Outbox;
use crate::orders::{Actor, Order, OrderKind, OrderSummary, Purchase, Purpose};
use crate::refusal::require;
use crate::state_machine::{Lifecycle, StateMachine};
use crate::time::seconds;
use crate::venues::Venue;
use crate::{Fen, Id, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PassState {
    Unpaid,
    Active,
    /// Its credits are used, refunded or out of date.
    Completed,
    Cancelled,
    /// It was never paid for.
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum PassMove {
    Pay,
    Expire,
    Cancel,
    Complete,
}

impl Lifecycle for PassState {
    type Move = PassMove;

    const INITIAL: Self = Self::Unpaid;
    const TABLE: &'static [(Self, PassMove, Self)] = {
        use PassMove::*;
        use PassState::*;
        &[
            (Unpaid, Pay, Active),
            (Unpaid, Expire, Expired),
            (Unpaid, Cancel, Cancelled),
            (Expired, Pay, Active),
            (Active, Complete, Completed),
        ]
    };
}

#[derive(Clone, Debug)]
pub struct PassContext {
    pub member: Member,
    pub outbox: Outbox,
}

impl AsMut<Outbox> for PassContext {
    fn as_mut(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassOrder {
    pub order: Order,
    state: StateMachine<PassState>,
    pub product: PassProduct,
    hold_until: Timestamp,
    /// When its pass runs out, unless that is frozen or has.
    runs_out_at: Option<Timestamp>,
    /// What the credits that are used have earned.
    earned_fen: Fen,
}

impl PassOrder {
    pub fn open(
        order_id: Id,
        product: PassProduct,
        venue: &Venue,
        context: &mut PassContext,
    ) -> Result<Self, Refusal> {
        let now = context.outbox.now;
        require(product.on_sale, Reason::NotOnSale)?;
        context.member.make_room(&product.merchant_id, now)?;
        Ok(Self {
            order: Order::new(order_id, context.member.user_id.clone(), venue.scope(), now),
            state: StateMachine::default(),
            product,
            hold_until: now + seconds(venue.class_rules.hold_seconds),
            runs_out_at: None,
            earned_fen: 0,
        })
    }

    pub fn state(&self) -> PassState {
        self.state.get()
    }

    pub fn change(
        &mut self,
        context: &mut PassContext,
        act: impl FnOnce(&mut Self, &mut PassContext) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.follow(&context.member, &mut context.outbox)?;
        act(self, context)?;
        self.follow(&context.member, &mut context.outbox)
    }

    /// Updates the ledger from the pass: each credit that is used earns its share of the price.
    pub fn follow(&mut self, member: &Member, outbox: &mut Outbox) -> Result<(), Refusal> {
        let now = outbox.now;
        if self.hold_has_run_out(now) {
            self.state.apply(PassMove::Expire)?;
            self.order.settle(0, outbox);
        }
        if self.state() != PassState::Active {
            return Ok(());
        }
        let Some(pass) = member.pass(&self.order.order_id).filter(|pass| !pass.is_spent(now)) else {
            self.state.apply(PassMove::Complete)?;
            self.runs_out_at = None;
            self.order.settle(self.price_to_settle_at(member), outbox);
            return Ok(());
        };
        self.runs_out_at = Some(pass.expires_at).filter(|at| now < *at && pass.frozen_since.is_none());
        self.earned_fen = self.worth_of(pass.used + pass.lapsed, pass.credits - pass.given_up);
        self.order.earn(self.earned_fen, outbox);
        Ok(())
    }

    /// Takes back the credits that are left, and refunds their share. Those in bookings stay.
    pub fn refund_unused(&mut self, context: &mut PassContext) -> Result<(), Refusal> {
        let now = context.outbox.now;
        let pass = context
            .member
            .pass_mut(&self.order.order_id)
            .filter(|pass| pass.left > 0 && !pass.has_expired(now));
        let pass = pass.ok_or_else(|| {
            Reason::WrongState
                .saying(phrase!("The pass has no credits left to refund.", "该次卡没有可退的剩余次数。"))
        })?;
        if pass.booked() > 0 {
            self.order.require_room_for_refund()?;
        }
        let credits = pass.credits - pass.given_up;
        // What is kept is rounded down, so that the odd fen goes to the member.
        let refund_fen = self.worth_of(credits, credits) - self.worth_of(credits - pass.give_up(), credits);
        self.order.reduce_fee(refund_fen, &mut context.outbox)
    }

    /// What [`PassOrder::refund_unused`] would pay back now, unless it would be refused.
    pub fn unused_refund_fen(&self, member: &Member, now: Timestamp) -> Option<Fen> {
        let mut trial = self.clone();
        let mut context = PassContext { member: member.clone(), outbox: Outbox::new(now) };
        trial.change(&mut context, Self::refund_unused).ok()?;
        Some(self.order.kept_fen() - trial.order.kept_fen())
    }

    /// A pass that a coupon paid for has no refund to lower its fee, so credits that were given up lower its price.
    fn price_to_settle_at(&self, member: &Member) -> Fen {
        let price_fen = self.product.price_fen;
        match member.pass(&self.order.order_id) {
            Some(pass) if self.order.discount_fen(price_fen) == price_fen => {
                price_fen * Fen::from(pass.credits - pass.given_up) / Fen::from(pass.credits)
            }
            _ => price_fen,
        }
    }

    fn worth_of(&self, credits: u32, out_of: u32) -> Fen {
        self.order.fee_fen(self.product.price_fen) * Fen::from(credits) / Fen::from(out_of)
    }
}

impl OrderSummary for PassOrder {
    /// It is used over months, and the venue cannot wait that long. A later refund returns the subsidy.
    fn claims_end(&self, _: &Id, _: u32) -> Option<Timestamp> {
        Some(self.order.created_at)
    }

    fn kind(&self) -> OrderKind {
        OrderKind::Pass
    }

    fn is_over(&self) -> bool {
        !matches!(self.state(), PassState::Unpaid | PassState::Active)
    }

    fn order(&self) -> &Order {
        &self.order
    }

    fn fee_fen(&self, _: Timestamp) -> Fen {
        self.order.settled_fee_fen().unwrap_or(self.earned_fen)
    }

    fn next_deadline(&self) -> Option<Timestamp> {
        self.unpaid_until().or(self.runs_out_at)
    }

    fn unpaid_until(&self) -> Option<Timestamp> {
        (self.state() == PassState::Unpaid).then_some(self.hold_until)
    }

    fn list_price_fen(&self) -> Fen {
        self.product.price_fen
    }

    fn description(&self) -> String {
        self.product.name.to_string()
    }
}

impl Purchase for PassOrder {
    type Context = PassContext;

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn spend(&mut self, _: Purpose, context: &mut PassContext) -> Result<(), Refusal> {
        self.state.apply(PassMove::Pay)?;
        let (PassProduct { merchant_id, name, credits, valid_days, kinds, .. }, now) =
            (self.product.clone(), context.outbox.now);
        let pass = Pass::new(self.order.order_id.clone(), &merchant_id, name, credits, valid_days, now);
        context.member.add_pass(Pass { kinds, was_sold: true, ..pass }, now)
    }

    fn cancel(&mut self, by: Actor, context: &mut PassContext) -> Result<(), Refusal> {
        match (self.state(), by) {
            (PassState::Cancelled | PassState::Expired, _) => Ok(()),
            (PassState::Active, Actor::Venue) => self.refund_unused(context),
            _ => {
                self.state.apply(PassMove::Cancel)?;
                self.order.settle(0, &mut context.outbox);
                Ok(())
            }
        }
    }
}
