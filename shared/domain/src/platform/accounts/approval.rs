//! An action that is past a manager's limit, and waits for an owner.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::role::Scope;
use crate::text::{Name, Note};
use crate::{Fen, Id, Reason, Refusal, Timestamp, phrase};

/// Each has the input of the route that answered `APPROVAL_NEEDED`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum ApprovalRequest {
    Refund {
        order_id: Id,
        amount_fen: Fen,
    },
    Waive {
        order_id: Id,
        amount_fen: Fen,
    },
    WriteOff {
        order_id: Id,
    },
    Cancel {
        order_id: Id,
    },
    GiveTime {
        order_id: Id,
        minutes: u32,
    },
    ReturnMinutes {
        order_id: Id,
    },
    /// Keeps the charge's description and photos.
    LowerDamage {
        order_id: Id,
        amount_fen: Fen,
    },
    GrantPass {
        venue_id: Id,
        user_id: Id,
        name: Name,
        credits: u32,
        valid_days: u32,
        #[serde(default)]
        kinds: Vec<Name>,
    },
    RefundPass {
        venue_id: Id,
        user_id: Id,
        pass_id: Id,
    },
    Adjust {
        venue_id: Id,
        user_id: Id,
        paid_change_fen: Fen,
        bonus_change_fen: Fen,
    },
    PayBack {
        venue_id: Id,
        user_id: Id,
        amount_fen: Fen,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Approval {
    pub approval_id: Id,
    pub scope: Scope,
    /// Who asks.
    pub staff_id: Id,
    pub request: ApprovalRequest,
    pub reason: Note,
    pub asked_at: Timestamp,
    pub decision: Option<ApprovalDecision>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ApprovalDecision {
    pub approved: bool,
    pub by: Id,
    pub at: Timestamp,
}

impl Approval {
    pub const KEPT_FOR: TimeDelta = TimeDelta::days(90);

    pub fn decide(&mut self, approved: bool, by: &Id, now: Timestamp) -> Result<(), Refusal> {
        if self.decision.is_some() {
            return Err(
                Reason::AlreadyExists.saying(phrase!("It has been decided already.", "该申请已审批。"))
            );
        }
        self.decision = Some(ApprovalDecision { approved, by: by.clone(), at: now });
        Ok(())
    }
}
