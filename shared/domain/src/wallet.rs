//! A customer's balance, and the order that tops it up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::ledger::{Account, Balances};
use crate::lifecycle::{Lifecycle, Machine};
use crate::merchant::Merchant;
use crate::order::{Actor, Due, Method, Order, Purchase, Purpose, Summary};
use crate::outbox::Outbox;
use crate::refusal::{require, within};
use crate::role::Scope;
use crate::settings::Settings;
use crate::time::seconds;
use crate::{Fen, Id, Instant, Reason, Refusal};

/// It changes only by taking in ledger entries, so the two cannot differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Wallet {
    pub user_id: Id,
    pub paid_fen: Fen,
    /// Spent first, and never paid out.
    pub bonus_fen: Fen,
}

impl Wallet {
    pub fn new(user_id: &Id) -> Self {
        Self { user_id: user_id.clone(), paid_fen: 0, bonus_fen: 0 }
    }

    pub fn balance_fen(&self) -> Fen {
        self.paid_fen + self.bonus_fen
    }

    pub fn parts(&self, amount_fen: Fen) -> [(Method, Fen); 2] {
        let bonus_fen = amount_fen.min(self.bonus_fen);
        [(Method::WalletBonus, bonus_fen), (Method::Wallet, amount_fen - bonus_fen)]
    }

    pub fn take_in(&mut self, postings: &Balances) -> Result<(), Refusal> {
        self.paid_fen -= postings.get(&Account::Wallet).unwrap_or(&0);
        self.bonus_fen -= postings.get(&Account::WalletBonus).unwrap_or(&0);
        require(self.paid_fen >= 0 && self.bonus_fen >= 0, Reason::LowBalance)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TopUpState {
    Unpaid,
    Completed,
    Cancelled,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    state: Machine<TopUpState>,
    pub amount_fen: Fen,
    pub bonus_fen: Fen,
    hold_until: Instant,
}

impl TopUp {
    pub fn open(
        order_id: Id,
        user_id: &Id,
        amount_fen: Fen,
        settings: &Settings,
        now: Instant,
    ) -> Result<Self, Refusal> {
        require(settings.max_top_up_fen > 0, Reason::SwitchedOff)?;
        within("amount_fen", amount_fen, 1..=settings.max_top_up_fen)?;
        let reached = settings.top_up_bonuses.iter().filter(|step| step.from_fen <= amount_fen);
        Ok(Self {
            order: Order::new(order_id, user_id.clone(), Scope::merchant(&Merchant::platform_id()), now),
            state: Machine::default(),
            amount_fen,
            bonus_fen: reached.map(|step| step.bonus_fen).max().unwrap_or(0),
            hold_until: now + seconds(settings.hold_seconds),
        })
    }

    pub fn state(&self) -> TopUpState {
        self.state.get()
    }

    /// Paying any of it back out forfeits its bonus.
    pub fn change(
        &mut self,
        wallet: &Wallet,
        outbox: &mut Outbox,
        act: impl FnOnce(&mut Self, &mut Outbox) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if self.unpaid_until().is_some_and(|until| until <= outbox.now) {
            self.state.apply(TopUpMove::Expire)?;
            self.order.settle(0, outbox);
        }
        let before = self.order.settled_fee_fen();
        act(self, outbox)?;
        if self.order.settled_fee_fen() < before {
            self.order.forfeit_bonus(wallet.bonus_fen, outbox);
        }
        Ok(())
    }
}

impl Summary for TopUp {
    fn order(&self) -> &Order {
        &self.order
    }

    fn due(&self, now: Instant) -> Option<Due> {
        Due::of_order(self.amount_fen, self.unpaid_until(), now)
    }

    fn fee_fen(&self, _: Instant) -> Fen {
        self.order.fee_fen(self.amount_fen)
    }

    fn next_deadline(&self) -> Option<Instant> {
        self.unpaid_until()
    }

    fn unpaid_until(&self) -> Option<Instant> {
        (self.state() == TopUpState::Unpaid).then_some(self.hold_until)
    }

    fn description(&self) -> String {
        "钱包充值".to_owned()
    }

    /// No coupon applies.
    fn list_price_fen(&self) -> Fen {
        0
    }
}

impl Purchase for TopUp {
    type Scene = Outbox;

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn spend(&mut self, _: Purpose, outbox: &mut Outbox) -> Result<(), Refusal> {
        if self.state() == TopUpState::Expired {
            self.order.reopen();
        }
        self.state.apply(TopUpMove::Pay)?;
        self.order.send_to_wallet(self.bonus_fen, outbox);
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
