//! When a visit can be charged for damage.

use chrono::TimeDelta;

use super::{Visit, VisitContext, VisitState};
use crate::text::Note;
use crate::{Fen, Id, Reason, Refusal, Timestamp, phrase};

/// After that, too many others have had the room to say who did it.
const CHARGEABLE_FOR: TimeDelta = TimeDelta::days(3);

impl Visit {
    pub(super) fn can_be_charged(&self, now: Timestamp) -> bool {
        let is_recent =
            self.ended_at.map_or(self.state() == VisitState::InUse, |end| now < end + CHARGEABLE_FOR);
        is_recent && self.order.is_taken_up()
    }

    /// A charge can be lowered at any time.
    pub fn charge_damage(
        &mut self,
        amount_fen: Fen,
        description: Note,
        photos: Vec<Id>,
        context: &mut VisitContext,
    ) -> Result<(), Refusal> {
        if amount_fen > self.order.damage_fen() && !self.can_be_charged(context.now()) {
            return Err(Reason::WrongState.saying(phrase!(
                "Damage can be charged from the start of a visit that the customer has taken up until 3 days after its end.",
                "只有顾客本人确认的订单，在开始后至结束后 3 天内，才能登记损坏赔偿。"
            )));
        }
        if amount_fen > self.order.damage_fen() && context.customer_account.deleted {
            return Err(Reason::WrongState.saying(phrase!(
                "The customer has deleted their account, so they could not see, dispute or pay a charge.",
                "该顾客已注销账号，无法查看、申诉或支付赔偿，因此不能登记。"
            )));
        }
        self.order.charge_damage(amount_fen, description, photos, &mut context.outbox)
    }
}
