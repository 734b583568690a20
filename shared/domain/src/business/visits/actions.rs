//! What can be done to a visit now, by the guards that its commands use.

use super::{Visit, VisitMove, VisitState};
use crate::Timestamp;
use crate::orders::{Actor, DamageState, OrderAction, only_allowed};

impl Visit {
    pub(super) fn own_actions(&self, by: Actor, now: Timestamp) -> Vec<OrderAction> {
        let is_customer = by == Actor::Customer;
        // Staff can give time away even where none is sold.
        let can_extend = self.state.allows(VisitMove::Extend) && (self.policy.extensions || !is_customer);
        let can_keep_playing = !self.keeps_playing && self.check_keep_playing().is_ok();
        let has_taken_place =
            matches!(self.state(), VisitState::InUse | VisitState::Ended | VisitState::Settled);
        let can_be_blamed = has_taken_place && self.order.is_taken_up() && !self.complaint_upheld;
        only_allowed([
            (OrderAction::Extend, can_extend),
            (
                OrderAction::StartEarly,
                is_customer && self.check_early_start(now).is_ok() && self.pending_extension(now).is_none(),
            ),
            (OrderAction::Reschedule, is_customer && self.check_reschedule(now).is_ok()),
            (OrderAction::KeepPlaying, is_customer && can_keep_playing),
            (OrderAction::UseCard, is_customer && self.time_to_cover(now).is_ok()),
            (OrderAction::OrderDrinks, is_customer && self.sells_drinks && self.check_drinks().is_ok()),
            (OrderAction::ReturnMinutes, !is_customer && !self.card_minutes_used.is_empty()),
            (OrderAction::ChangeTable, self.check_move(by, now).is_ok()),
            (OrderAction::CheckOut, self.can_check_out()),
            (OrderAction::InviteGuests, is_customer && self.require_paid().is_ok()),
            (OrderAction::Remedy, is_customer && self.problem().is_some()),
            (OrderAction::SendDoorCode, !is_customer && self.require_paid().is_ok()),
            (OrderAction::UpholdComplaint, !is_customer && can_be_blamed),
            (
                OrderAction::ChargeDamage,
                !is_customer && (self.can_be_charged(now) || self.order.damage_fen() > 0),
            ),
            (OrderAction::DisputeDamage, is_customer && self.order.can_dispute_damage()),
            (OrderAction::DecideDamage, !is_customer && self.order.is_damage(DamageState::Disputed)),
        ])
    }
}
