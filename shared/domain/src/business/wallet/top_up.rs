//! The order that tops a wallet up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::TopUpTerms;
use crate::accounts::merchant::Merchant;
use crate::accounts::role::Scope;
use crate::effects::outbox::Outbox;
use crate::money::wallet::Wallet;
use crate::orders::{Actor, Order, OrderKind, OrderSummary, Purchase, Purpose};
use crate::state_machine::{Lifecycle, StateMachine};
use crate::time::seconds;
use crate::{Fen, Id, Refusal, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TopUpState {
    Unpaid,
    Completed,
    Cancelled,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum TopUpMove {
    Pay,
    Expire,
    Cancel,
}

impl Lifecycle for TopUpState {
    type Move = TopUpMove;

    const INITIAL: Self = Self::Unpaid;
    const TABLE: &'static [(Self, TopUpMove, Self)] = {
        use TopUpMove::*;
        use TopUpState::*;
        &[
            (Unpaid, Pay, Completed),
            (Unpaid, Expire, Expired),
            (Unpaid, Cancel, Cancelled),
            (Expired, Pay, Completed),
        ]
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopUp {
    pub order: Order,
    state: StateMachine<TopUpState>,
    pub amount_fen: Fen,
    pub bonus_fen: Fen,
    /// It is for a balance at the order's merchant, and not for the platform's wallet.
    #[serde(default)]
    is_stored_value: bool,
    hold_until: Timestamp,
}

impl TopUp {
    pub fn open(
        order_id: Id,
        user_id: &Id,
        amount_fen: Fen,
        terms: TopUpTerms<'_>,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let scope = Scope::merchant(&terms.merchant_id.cloned().unwrap_or_else(Merchant::platform_id));
        Ok(Self {
            order: Order::new(order_id, user_id.clone(), scope, now),
            state: StateMachine::default(),
            amount_fen,
            bonus_fen: terms.bonus_fen(amount_fen)?,
            is_stored_value: terms.merchant_id.is_some(),
            hold_until: now + seconds(terms.hold_seconds),
        })
    }

    /// Whose stored value it adds to. `None` is the platform's wallet.
    pub fn merchant_id(&self) -> Option<&Id> {
        self.is_stored_value.then_some(&self.order.scope.merchant_id)
    }

    pub fn state(&self) -> TopUpState {
        self.state.get()
    }

    /// How much of it can go back. What has been spent of its bonus comes out of the paid balance first.
    pub fn refundable_fen(&self, wallet: &Wallet) -> Fen {
        let has_bonus = self.order.net_fee_fen() == self.amount_fen;
        let spent_bonus_fen = if has_bonus { (self.bonus_fen - wallet.bonus_fen).max(0) } else { 0 };
        (wallet.paid_fen - spent_bonus_fen).clamp(0, self.order.net_fee_fen())
    }

    /// Paying any of it back out forfeits its bonus.
    pub fn change(
        &mut self,
        wallet: &Wallet,
        outbox: &mut Outbox,
        act: impl FnOnce(&mut Self, &mut Outbox) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.hold_has_run_out(outbox.now) {
            self.state.apply(TopUpMove::Expire)?;
            self.order.settle(0, outbox);
        }
        let before = self.order.settled_fee_fen();
        act(self, outbox)?;
        let paid_at = self.order.payments().iter().filter_map(|payment| payment.paid_at).max();
        let has_lost_bonus = wallet.paid_back_at.is_some() && wallet.paid_back_at >= paid_at;
        if self.order.settled_fee_fen() < before && !has_lost_bonus {
            self.order.forfeit_bonus(wallet.bonus_fen, outbox);
        }
        Ok(())
    }
}

impl OrderSummary for TopUp {
    fn kind(&self) -> OrderKind {
        OrderKind::TopUp
    }

    fn top_up_bonus_fen(&self) -> Fen {
        if self.is_stored_value { 0 } else { self.bonus_fen }
    }

    fn order(&self) -> &Order {
        &self.order
    }

    fn unpaid_until(&self) -> Option<Timestamp> {
        (self.state() == TopUpState::Unpaid).then_some(self.hold_until)
    }

    fn description(&self) -> String {
        if self.is_stored_value { "会员充值" } else { "钱包充值" }.to_owned()
    }

    fn list_price_fen(&self) -> Fen {
        self.amount_fen
    }

    fn discountable_fen(&self, _: Option<&Id>) -> Fen {
        0
    }
}

impl Purchase for TopUp {
    type Context = Outbox;

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn spend(&mut self, _: Purpose, outbox: &mut Outbox) -> Result<(), Refusal> {
        self.state.apply(TopUpMove::Pay)?;
        self.order.send_to_wallet(self.bonus_fen, self.is_stored_value, outbox);
        self.order.settle(self.amount_fen, outbox);
        Ok(())
    }

    fn cancel(&mut self, _: Actor, outbox: &mut Outbox) -> Result<(), Refusal> {
        if !matches!(self.state(), TopUpState::Cancelled | TopUpState::Expired) {
            self.state.apply(TopUpMove::Cancel)?;
            self.order.settle(0, outbox);
        }
        Ok(())
    }
}
