//! The states of a game and the moves between them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::state_machine::Lifecycle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameState {
    /// It has free places.
    Open,
    Formed,
    /// Its table is paid for.
    Playing,
    Played,
    Cancelled,
    /// Its time passed with no table.
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum GameMove {
    Fill,
    Vacate,
    PayTable,
    LoseTable,
    Settle,
    Cancel,
    Expire,
}

impl Lifecycle for GameState {
    type Move = GameMove;

    const INITIAL: Self = Self::Open;
    const TABLE: &'static [(Self, GameMove, Self)] = {
        use GameMove::*;
        use GameState::*;
        &[
            (Open, Fill, Formed),
            (Formed, Vacate, Open),
            (Open, PayTable, Playing),
            (Formed, PayTable, Playing),
            (Playing, LoseTable, Open),
            (Playing, Settle, Played),
            (Open, Cancel, Cancelled),
            (Formed, Cancel, Cancelled),
            (Open, Expire, Expired),
            (Formed, Expire, Expired),
        ]
    };
}
