//! The ways in which a customer comes to pay less than the bill.

use super::Order;
use super::proceeds::Proceeds;
use crate::effects::outbox::Outbox;
use crate::language::yuan;
use crate::money::ledger::Cause;
use crate::refusal::require;
use crate::{Fen, Reason, Refusal, phrase};

/// How a bill comes down to its fee. The rest of the difference is what co-players have paid, and any damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reductions {
    pub gross_fen: Fen,
    pub discount_fen: Fen,
    pub waived_fen: Fen,
    /// The part of `waived_fen` that was given back as money.
    pub fee_refunded_fen: Fen,
}

impl Order {
    /// As it was settled or, until then, for a bill of `gross_fen`.
    pub fn reductions(&self, gross_fen: Fen) -> Reductions {
        let gross_fen = self.gross_fen.unwrap_or(gross_fen);
        let discount_fen = self.discount_fen(gross_fen);
        let waived_fen = match self.proceeds {
            Proceeds::Shops { .. } => 0,
            _ => gross_fen + self.damage_fen() - discount_fen - self.shared_fen - self.fee_fen(gross_fen),
        };
        let fee_refunded_fen = match self.proceeds {
            // Release 0.1.0 kept no count, but a top-up only ever shrinks by a refund.
            Proceeds::Wallet { .. } => waived_fen,
            _ => self.fee_refunded_fen.min(waived_fen),
        };
        Reductions { gross_fen, discount_fen, waived_fen, fee_refunded_fen }
    }

    /// A larger waiver would cancel charges that have not been made yet.
    pub fn most_waiver_fen(&self, gross_fen: Fen) -> Fen {
        match self.fee_fen {
            _ if self.require_one_fee().is_err() => 0,
            Some(_) => self.covered_fen().unwrap_or((self.net_fee_fen() - self.net_damage_fen()).max(0)),
            None => self.fee_fen(gross_fen) - self.damage_fen(),
        }
    }

    /// Before settlement, only what has been paid toward the fee can go back.
    pub fn most_refund_fen(&self, gross_fen: Fen) -> Fen {
        let most_fen = self.most_waiver_fen(gross_fen);
        if self.fee_fen.is_some() { most_fen } else { most_fen.min(self.prepaid_fen()) }
    }

    /// Lets staff [reduce the fee](Order::reduce_fee) by an amount of their choice.
    pub fn refund_fee(
        &mut self,
        amount_fen: Fen,
        gross_fen: Fen,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        self.require_one_fee()?;
        let most_fen = self.most_refund_fen(gross_fen);
        require_at_most(amount_fen, most_fen)?;
        if amount_fen < most_fen {
            self.require_room_for_refund()?;
        }
        self.reduce_fee(amount_fen, outbox)
    }

    /// Takes `amount_fen` off the fee, and gives back at once what has been paid of it.
    pub fn reduce_fee(&mut self, amount_fen: Fen, outbox: &mut Outbox) -> Result<(), Refusal> {
        self.require_one_fee()?;
        if let Some(covered_fen) = self.covered_fen() {
            // There is no money to give back, but the shares that the coupon paid for shrink.
            require(amount_fen <= covered_fen, Reason::TooMuch)?;
            self.post(Cause::FeeReduced, None, outbox, |order| {
                order.gross_fen = Some(covered_fen - amount_fen)
            });
            return Ok(());
        }
        let kept_before_fen = self.kept_fen();
        if self.fee_fen.is_some() {
            self.lower_settled_fee(amount_fen, Cause::FeeReduced, outbox)?;
        } else {
            require(amount_fen <= self.prepaid_fen(), Reason::TooMuch)?;
            self.refund(amount_fen, outbox);
        }
        self.fee_refunded_fen += kept_before_fen - self.kept_fen();
        self.waived_fen += amount_fen;
        Ok(())
    }

    /// Takes `amount_fen` off the fee. Before settlement no money moves yet.
    pub fn waive(&mut self, amount_fen: Fen, gross_fen: Fen, outbox: &mut Outbox) -> Result<(), Refusal> {
        if self.fee_fen.is_some() {
            return self.refund_fee(amount_fen, gross_fen, outbox);
        }
        self.require_one_fee()?;
        require_at_most(amount_fen, self.most_waiver_fen(gross_fen))?;
        self.waived_fen += amount_fen;
        Ok(())
    }

    /// A co-player has paid this much of the settled fee. It clears debt first, and the rest is refunded.
    pub fn take_share(&mut self, amount_fen: Fen, outbox: &mut Outbox) -> Result<(), Refusal> {
        self.lower_settled_fee(amount_fen, Cause::Shared, outbox)
    }

    pub fn write_off(&mut self, outbox: &mut Outbox) -> Result<(), Refusal> {
        let debt_fen = self.debt_fen();
        require(debt_fen > 0, Reason::NothingDue)?;
        self.close_payments(outbox, |_| true);
        if let Some(damage) = &mut self.damage {
            damage.written_off_fen = damage.amount_fen.min(damage.written_off_fen + debt_fen);
        }
        self.post(Cause::DebtWrittenOff, None, outbox, |order| order.written_off_fen += debt_fen);
        Ok(())
    }

    fn lower_settled_fee(
        &mut self,
        amount_fen: Fen,
        cause: Cause,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        require(amount_fen <= self.net_fee_fen(), Reason::TooMuch)?;
        self.close_payments(outbox, |_| true);
        self.post(cause, None, outbox, |order| {
            order.fee_fen = order.fee_fen.map(|fee_fen| fee_fen - amount_fen);
            if cause == Cause::Shared {
                order.shared_fen += amount_fen;
            }
        });
        self.refund_excess(outbox);
        Ok(())
    }

    fn prepaid_fen(&self) -> Fen {
        (self.kept_fen() - self.deposit_fen - self.parts_fen(|_| true)).max(0)
    }

    fn require_one_fee(&self) -> Result<(), Refusal> {
        match self.proceeds {
            Proceeds::Shares => Ok(()),
            Proceeds::Wallet { .. } => require(self.fee_fen.is_some(), Reason::WrongState),
            Proceeds::Shops { .. } => Err(Reason::WrongState.saying(phrase!(
                "Refund a mall order through its sub-orders.",
                "商城订单请通过子订单退款。"
            ))),
        }
    }
}

fn require_at_most(amount_fen: Fen, most_fen: Fen) -> Result<(), Refusal> {
    if amount_fen <= most_fen {
        return Ok(());
    }
    let most = yuan(most_fen);
    Err(Reason::TooMuch
        .saying(phrase!("At most {most} can be taken off this order.", "该订单最多可减免或退回 {most}。")))
}
