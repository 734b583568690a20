//! The states of a job and the moves between them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::state_machine::Lifecycle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum JobState {
    Unpaid,
    /// It has no worker yet.
    Paid,
    Taken,
    Serving,
    /// The work is done, and waits for the customer to accept it.
    Finished,
    Completed,
    /// The slot stays taken, and the customer can undo.
    Cancelling,
    /// The merchant's plan no longer has its slot. The customer picks a new time or a refund.
    Displaced,
    Cancelled,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum JobMove {
    Pay,
    Expire,
    Take,
    Release,
    Arrive,
    Finish,
    Accept,
    AskToCancel,
    Undo,
    Displace,
    Reschedule,
    Cancel,
}

impl Lifecycle for JobState {
    type Move = JobMove;

    const INITIAL: Self = Self::Unpaid;
    const TABLE: &'static [(Self, JobMove, Self)] = {
        use JobMove::*;
        use JobState::*;
        &[
            (Unpaid, Pay, Paid),
            (Unpaid, Expire, Expired),
            (Unpaid, Cancel, Cancelled),
            (Expired, Pay, Paid),
            (Paid, Take, Taken),
            (Paid, AskToCancel, Cancelling),
            (Paid, Displace, Displaced),
            (Paid, Reschedule, Paid),
            (Paid, Cancel, Cancelled),
            (Taken, Release, Paid),
            (Taken, Arrive, Serving),
            (Taken, AskToCancel, Cancelling),
            (Taken, Displace, Displaced),
            (Taken, Reschedule, Paid),
            (Taken, Cancel, Cancelled),
            (Serving, Finish, Finished),
            (Serving, Cancel, Cancelled),
            (Finished, Accept, Completed),
            (Finished, Cancel, Cancelled),
            (Cancelling, Undo, Paid),
            (Cancelling, Cancel, Cancelled),
            (Displaced, Reschedule, Paid),
            (Displaced, Cancel, Cancelled),
        ]
    };
}
