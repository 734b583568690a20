//! The states of a mall order and of each shop's part of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::state_machine::Lifecycle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum MallState {
    Unpaid,
    /// Some sub-order is not over.
    Paid,
    Completed,
    Cancelled,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum MallMove {
    Pay,
    Expire,
    Cancel,
    Complete,
}

impl Lifecycle for MallState {
    type Move = MallMove;

    const INITIAL: Self = Self::Unpaid;
    const TABLE: &'static [(Self, MallMove, Self)] = {
        use MallMove::*;
        use MallState::*;
        &[
            (Unpaid, Pay, Paid),
            (Unpaid, Expire, Expired),
            (Unpaid, Cancel, Cancelled),
            (Expired, Pay, Paid),
            (Paid, Cancel, Cancelled),
            (Paid, Complete, Completed),
        ]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SubOrderState {
    Unpaid,
    ToShip,
    /// Shipped, or ready to be collected.
    ToReceive,
    ToBook,
    Booked,
    Serving,
    Completed,
    /// Claims gave everything back before it completed.
    Refunded,
    Cancelled,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum SubOrderMove {
    PayForGoods,
    PayForService,
    Expire,
    Ship,
    Book,
    Redeem,
    Remind,
    Abandon,
    Complete,
    Refund,
    Cancel,
}

impl Lifecycle for SubOrderState {
    type Move = SubOrderMove;

    const INITIAL: Self = Self::Unpaid;
    const TABLE: &'static [(Self, SubOrderMove, Self)] = {
        use SubOrderMove::*;
        use SubOrderState::*;
        &[
            (Unpaid, PayForGoods, ToShip),
            (Unpaid, PayForService, ToBook),
            (Unpaid, Expire, Expired),
            (Unpaid, Cancel, Cancelled),
            (Expired, PayForGoods, ToShip),
            (Expired, PayForService, ToBook),
            (ToShip, Ship, ToReceive),
            (ToShip, Cancel, Cancelled),
            (ToReceive, Ship, ToReceive),
            (ToReceive, Remind, ToReceive),
            (ToReceive, Abandon, Cancelled),
            (ToReceive, Complete, Completed),
            (ToReceive, Refund, Refunded),
            (ToBook, Book, Booked),
            (ToBook, Redeem, Serving),
            (ToBook, Cancel, Cancelled),
            (Booked, Book, Booked),
            (Booked, Redeem, Serving),
            (Booked, Cancel, Cancelled),
            (Serving, Complete, Completed),
            (Serving, Refund, Refunded),
        ]
    };
}
