//! Changes by staff that can strand a booking which is already paid.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Id;
use crate::devices::protocol::DeviceKind;
use crate::hours::Hours;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Closure {
    /// What was closed `before` too has been decided already.
    Hours {
        before: Hours,
    },
    OffSale {
        resource_id: Id,
    },
    /// A street door has no resource.
    DeviceRemoved {
        resource_id: Option<Id>,
        kind: DeviceKind,
    },
    CoachLeft {
        coach_id: Id,
    },
}

impl Closure {
    /// The one room that it closes. Its bookings can move to another.
    pub fn room(&self) -> Option<&Id> {
        match self {
            Self::OffSale { resource_id } => Some(resource_id),
            Self::DeviceRemoved { resource_id, .. } => resource_id.as_ref(),
            Self::Hours { .. } | Self::CoachLeft { .. } => None,
        }
    }
}

/// What becomes of the paid bookings that a change strands. With no choice, a case opens and the customers are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClosureChoice {
    /// To a room that is at least as good. Those that cannot move are treated as with no choice.
    Move,
    /// In full.
    Refund,
    /// They will take place as booked, so nobody is told.
    Keep,
}
