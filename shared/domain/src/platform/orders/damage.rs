//! A charge for damage. It is added to the fee, so the deposit pays for it first and the rest becomes a debt.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Order;
use crate::cases::{Case, CaseKind};
use crate::effects::outbox::Outbox;
use crate::messaging::notice::Notice;
use crate::money::ledger::Cause;
use crate::refusal::{require, within};
use crate::text::Note;
use crate::{Fen, Id, Reason, Refusal, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DamageState {
    Charged,
    /// It waits for the platform, and meanwhile does not stop the customer from ordering.
    Disputed,
    /// The platform has set the amount.
    Decided,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Damage {
    /// 0 once it is withdrawn.
    pub amount_fen: Fen,
    /// What staff tell the customer.
    pub description: Note,
    pub photos: Vec<Id>,
    pub state: DamageState,
    /// The part of it that has been written off.
    pub written_off_fen: Fen,
}

impl Damage {
    pub const MAX_FEN: Fen = 500_000;
}

impl Order {
    pub fn damage(&self) -> Option<&Damage> {
        self.damage.as_ref()
    }

    pub fn damage_fen(&self) -> Fen {
        self.damage.as_ref().map_or(0, |damage| damage.amount_fen)
    }

    /// What the customer has paid or owes of it. Only changing the charge lowers that, and no waiver or refund.
    pub(super) fn net_damage_fen(&self) -> Fen {
        self.damage.as_ref().map_or(0, |damage| damage.amount_fen - damage.written_off_fen)
    }

    pub fn can_dispute_damage(&self) -> bool {
        self.damage_fen() > 0 && self.is_damage(DamageState::Charged)
    }

    pub fn is_damage(&self, state: DamageState) -> bool {
        self.damage.as_ref().is_some_and(|damage| damage.state == state)
    }

    /// Whether it has a debt that keeps its customer from ordering. One merchant's word alone must not do that.
    pub fn has_undisputed_debt(&self) -> bool {
        self.debt_fen() > if self.is_damage(DamageState::Disputed) { self.net_damage_fen() } else { 0 }
    }

    /// Takes the place of any earlier charge. One that has been disputed can only be lowered.
    pub(crate) fn charge_damage(
        &mut self,
        amount_fen: Fen,
        description: Note,
        photos: Vec<Id>,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let state = self.damage.as_ref().map_or(DamageState::Charged, |damage| damage.state);
        let most_fen = if state == DamageState::Charged { Damage::MAX_FEN } else { self.damage_fen() };
        within("amount_fen", amount_fen, Fen::from(self.damage.is_none())..=most_fen)?;
        if photos.is_empty() && amount_fen > 0 {
            return Err(Refusal::invalid("photos", phrase!("expected at least one", "请至少上传一张")));
        }
        let state =
            if state == DamageState::Disputed && amount_fen == 0 { DamageState::Decided } else { state };
        self.replace_damage(
            Damage {
                amount_fen,
                description,
                photos,
                state,
                written_off_fen: self.damage_fen() - self.net_damage_fen(),
            },
            outbox,
        )
    }

    pub fn dispute_damage(&mut self, outbox: &mut Outbox) -> Result<(), Refusal> {
        require(self.can_dispute_damage(), Reason::WrongState)?;
        self.damage.iter_mut().for_each(|damage| damage.state = DamageState::Disputed);
        let amount_fen = self.damage_fen();
        let case = self.case(self.dispute_id(), CaseKind::DamageDisputed { amount_fen }, outbox.now);
        outbox.cases.push(Case { scope: None, ..case });
        outbox.tell_staff(
            Some(&self.scope.merchant_id),
            Notice::DamageDisputed { order_id: self.order_id.clone(), amount_fen },
        );
        Ok(())
    }

    pub fn decide_damage(&mut self, amount_fen: Fen, outbox: &mut Outbox) -> Result<(), Refusal> {
        let disputed = self
            .damage
            .clone()
            .filter(|damage| damage.state == DamageState::Disputed)
            .ok_or(Reason::WrongState)?;
        within("amount_fen", amount_fen, 0..=disputed.amount_fen)?;
        self.replace_damage(Damage { amount_fen, state: DamageState::Decided, ..disputed }, outbox)
    }

    fn replace_damage(&mut self, mut damage: Damage, outbox: &mut Outbox) -> Result<(), Refusal> {
        let (amount_fen, change_fen) = (damage.amount_fen, damage.amount_fen - self.damage_fen());
        let is_decided = damage.state == DamageState::Decided && self.is_damage(DamageState::Disputed);
        // What was written off is lowered first, since the customer has not paid it.
        let reversed_fen = (-change_fen).clamp(0, damage.written_off_fen);
        damage.written_off_fen -= reversed_fen;
        if self.fee_fen.is_some() && change_fen < 0 {
            require(-change_fen - reversed_fen <= self.net_fee_fen(), Reason::TooMuch)?;
            self.require_room_for_refund()?;
        }
        if change_fen != 0 && self.fee_fen.is_some() {
            self.close_payments(outbox, |_| true);
        }
        self.post(Cause::DamageCharged, None, outbox, |order| {
            order.fee_fen = order.fee_fen.map(|fee_fen| fee_fen + change_fen);
            order.damage = Some(damage);
            order.written_off_fen -= reversed_fen;
        });
        self.refund_excess(outbox);
        outbox.cleared_cases.extend(is_decided.then(|| self.dispute_id()));
        if change_fen != 0 || is_decided {
            self.notify(Notice::DamageCharged { amount_fen, is_decided }, outbox);
        }
        Ok(())
    }

    fn dispute_id(&self) -> Id {
        Id::new(format!("damage-{}", self.order_id))
    }
}
