//! The order by which a co-player pays their share. The venue takes it, and gives the host as much back,
//! so no money passes from one customer to another.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::effects::outbox::Outbox;
use crate::orders::{Actor, Order, OrderKind, OrderSummary, Purchase, Purpose};
use crate::refusal::require;
use crate::state_machine::{Lifecycle, StateMachine};
use crate::text::Name;
use crate::time::seconds;
use crate::visits::Visit;
use crate::{Fen, Id, Reason, Refusal, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ShareState {
    Unpaid,
    Completed,
    Cancelled,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum ShareMove {
    Pay,
    Expire,
    Cancel,
}

impl Lifecycle for ShareState {
    type Move = ShareMove;

    const INITIAL: Self = Self::Unpaid;
    /// Money for an expired one is returned, since the share may have been paid by another order.
    const TABLE: &'static [(Self, ShareMove, Self)] = &[
        (Self::Unpaid, ShareMove::Pay, Self::Completed),
        (Self::Unpaid, ShareMove::Expire, Self::Expired),
        (Self::Unpaid, ShareMove::Cancel, Self::Cancelled),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShareOrder {
    pub order: Order,
    state: StateMachine<ShareState>,
    pub game_id: Id,
    pub visit_id: Id,
    place: Name,
    pub amount_fen: Fen,
    hold_until: Timestamp,
}

#[derive(Clone, Debug)]
pub struct ShareContext {
    /// What the host still bears of the visit's fee.
    pub net_fee_fen: Fen,
    pub outbox: Outbox,
}

impl AsMut<Outbox> for ShareContext {
    fn as_mut(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

impl ShareOrder {
    pub fn open(
        order_id: Id,
        payer_id: &Id,
        game_id: &Id,
        visit: &Visit,
        amount_fen: Fen,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        require(amount_fen > 0, Reason::NothingDue)?;
        Ok(Self {
            order: Order::new(order_id, payer_id.clone(), visit.order.scope.clone(), now),
            state: StateMachine::default(),
            game_id: game_id.clone(),
            visit_id: visit.id().clone(),
            place: visit.resource_name.clone(),
            amount_fen,
            hold_until: now + seconds(visit.policy.hold_seconds),
        })
    }

    pub fn state(&self) -> ShareState {
        self.state.get()
    }

    pub fn catch_up(&mut self, outbox: &mut Outbox) -> Result<(), Refusal> {
        if self.hold_has_run_out(outbox.now) {
            self.state.apply(ShareMove::Expire)?;
            self.order.settle(0, outbox);
        }
        Ok(())
    }
}

impl OrderSummary for ShareOrder {
    fn kind(&self) -> OrderKind {
        OrderKind::Share
    }

    fn order(&self) -> &Order {
        &self.order
    }

    fn unpaid_until(&self) -> Option<Timestamp> {
        (self.state() == ShareState::Unpaid).then_some(self.hold_until)
    }

    fn description(&self) -> String {
        format!("{} AA 分摊", self.place)
    }

    fn list_price_fen(&self) -> Fen {
        self.amount_fen
    }

    fn discountable_fen(&self, _: Option<&Id>) -> Fen {
        0
    }
}

impl Purchase for ShareOrder {
    type Context = ShareContext;

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn spend(&mut self, _: Purpose, context: &mut ShareContext) -> Result<(), Refusal> {
        require(self.amount_fen <= context.net_fee_fen, Reason::TooMuch)?;
        self.state.apply(ShareMove::Pay)?;
        self.order.settle(self.amount_fen, &mut context.outbox);
        Ok(())
    }

    fn cancel(&mut self, _: Actor, context: &mut ShareContext) -> Result<(), Refusal> {
        if !matches!(self.state(), ShareState::Cancelled | ShareState::Expired) {
            self.state.apply(ShareMove::Cancel)?;
            self.order.settle(0, &mut context.outbox);
        }
        Ok(())
    }
}
