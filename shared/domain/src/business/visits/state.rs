//! The states of a visit and the moves between them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::state_machine::Lifecycle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum VisitState {
    /// The time is held.
    Unpaid,
    /// Any deposit is paid, and its voucher is being redeemed.
    Redeeming,
    /// Paid, and waiting for its start.
    Reserved,
    /// A paid walk-in, waiting for its controller to confirm power.
    Starting,
    InUse,
    /// The power is off. The door still opens until the visit is settled.
    Ended,
    Settled,
    Cancelled,
    /// The hold ran out.
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum VisitMove {
    Pay,
    PayWalkIn,
    AwaitVoucher,
    PowerFails,
    Move,
    Expire,
    Start,
    Extend,
    End,
    Settle,
    CheckOut,
    Cancel,
}

impl Lifecycle for VisitState {
    type Move = VisitMove;

    const INITIAL: Self = Self::Unpaid;
    const TABLE: &'static [(Self, VisitMove, Self)] = {
        use VisitMove::*;
        use VisitState::*;
        &[
            (Unpaid, Pay, Reserved),
            (Unpaid, Expire, Expired),
            (Unpaid, Cancel, Cancelled),
            (Expired, Pay, Reserved),
            (Unpaid, PayWalkIn, Starting),
            (Expired, PayWalkIn, Starting),
            (Unpaid, AwaitVoucher, Redeeming),
            (Redeeming, Pay, Reserved),
            (Redeeming, PayWalkIn, Starting),
            (Redeeming, Cancel, Cancelled),
            (Starting, Start, InUse),
            (Starting, PowerFails, Cancelled),
            (Starting, Cancel, Cancelled),
            (Reserved, Start, InUse),
            (Reserved, Extend, Reserved),
            (Reserved, Move, Reserved),
            (Reserved, Cancel, Cancelled),
            (InUse, Extend, InUse),
            (InUse, Move, InUse),
            (InUse, End, Ended),
            (InUse, CheckOut, Settled),
            (InUse, Cancel, Cancelled),
            (Ended, Extend, InUse),
            (Ended, Settle, Settled),
            (Ended, CheckOut, Settled),
            (Ended, Cancel, Cancelled),
        ]
    };
}

impl VisitState {
    /// Whether it has its time only until its hold runs out.
    pub fn is_held(self) -> bool {
        matches!(self, Self::Unpaid | Self::Redeeming)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Settled | Self::Cancelled | Self::Expired)
    }
}
