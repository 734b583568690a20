//! The states of a card and the moves between them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::state_machine::Lifecycle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CardState {
    Unpaid,
    Active,
    /// Its voucher is being given back at the platform.
    Returning,
    /// It is used up, refunded or out of date.
    Completed,
    Cancelled,
    /// It was never paid for.
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum CardMove {
    Pay,
    Expire,
    Cancel,
    Complete,
    Return,
    Keep,
}

impl Lifecycle for CardState {
    type Move = CardMove;
    const INITIAL: Self = Self::Unpaid;
    const TABLE: &'static [(Self, CardMove, Self)] = {
        use CardMove::*;
        use CardState::*;
        &[
            (Unpaid, Pay, Active),
            (Unpaid, Expire, Expired),
            (Unpaid, Cancel, Cancelled),
            (Expired, Pay, Active),
            (Active, Complete, Completed),
            (Active, Return, Returning),
            (Returning, Keep, Active),
            (Returning, Cancel, Cancelled),
        ]
    };
}
