//! What can be done to an order now. Clients are told, so that they need none of the rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Actor, OrderKind, OrderSummary};
use crate::Timestamp;

/// An action is listed if the order's own state and terms allow it, and it would change something. Its route
/// can still refuse for another reason, such as a time that is taken or a caller who lacks the permission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OrderAction {
    Pay,
    Cancel,
    TakeCash,
    Refund,
    Waive,
    WriteOff,
    Extend,
    StartEarly,
    KeepPlaying,
    ChangeTable,
    CheckOut,
    InviteGuests,
    /// See `order/remedies`.
    Remedy,
    ShowPhone,
    SendDoorCode,
    UpholdComplaint,
    Assign,
    UndoCancel,
    Reschedule,
    Redispatch,
    Accept,
    Rate,
    ChargeDamage,
    DisputeDamage,
    /// See `card/mine` and `card/apply`. A voucher can pay too.
    UseCard,
    OrderDrinks,
    /// Gives back the minutes that a settled visit took from cards.
    ReturnMinutes,
    /// For the platform only.
    DecideDamage,
}

/// The actions whose condition holds.
pub fn only_allowed<A>(actions: impl IntoIterator<Item = (A, bool)>) -> Vec<A> {
    actions.into_iter().filter_map(|(action, is_allowed)| is_allowed.then_some(action)).collect()
}

pub fn allowed_actions(summary: &dyn OrderSummary, by: Actor, now: Timestamp) -> Vec<OrderAction> {
    let order = summary.order();
    let is_due = summary.payable(now).is_some();
    let mut actions = match by {
        Actor::Customer => only_allowed([(OrderAction::Pay, is_due)]),
        Actor::Venue => {
            let gross_fen = summary.gross_fen(now);
            // Other kinds are refunded through what they bought: a pass, a wallet or a sub-order.
            let has_own_fee = matches!(summary.kind(), OrderKind::Visit | OrderKind::Seat | OrderKind::Job)
                && summary.unpaid_until().is_none();
            only_allowed([
                (OrderAction::TakeCash, is_due),
                (OrderAction::Refund, has_own_fee && order.most_refund_fen(gross_fen) > 0),
                (OrderAction::Waive, has_own_fee && order.most_waiver_fen(gross_fen) > 0),
                (OrderAction::WriteOff, order.debt_fen() > 0),
                (OrderAction::ShowPhone, summary.can_show_phone()),
            ])
        }
    };
    actions.extend(summary.own_actions(by, now));
    actions.extend(summary.can_cancel(by).then_some(OrderAction::Cancel));
    actions
}
