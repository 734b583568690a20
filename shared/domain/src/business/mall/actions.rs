//! What can be done to one shop's part of an order now, by the state tables that its commands use.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::state::SubOrderMove;
use super::{AfterSalesClaim, ClaimState, ClaimStep, MallRules, SubOrder};
use crate::Timestamp;
use crate::orders::{Actor, only_allowed};

/// An action is listed if the sub-order's state allows it. Of a claim in arbitration, only the platform's
/// staff can take `ask_for_goods` and `reject_claim`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SubOrderAction {
    Cancel,
    Book,
    Receive,
    Claim,
    SendBack,
    Appeal,
    WithdrawClaim,
    Ship,
    RefundClaim,
    AskForGoods,
    RejectClaim,
}

impl SubOrder {
    /// Until it is paid, only the whole order can be acted on.
    pub fn allowed_actions(&self, by: Actor, rules: &MallRules, now: Timestamp) -> Vec<SubOrderAction> {
        if self.paid_at.is_none() {
            return Vec::new();
        }
        let claim = self.open_claim();
        let claim_state = claim.map(AfterSalesClaim::state);
        let claim_allows = |step| claim.is_some_and(|claim| claim.allows(step));
        let can_claim = claim.is_none() && self.kept_fen() > 0 && self.check_claim_time(rules, now).is_ok();
        match by {
            Actor::Customer => only_allowed([
                (SubOrderAction::Cancel, self.allows(SubOrderMove::Cancel)),
                (SubOrderAction::Book, self.allows(SubOrderMove::Book)),
                (SubOrderAction::Receive, self.allows(SubOrderMove::Complete)),
                (SubOrderAction::Claim, can_claim),
                (SubOrderAction::SendBack, claim_allows(ClaimStep::SendBack)),
                (SubOrderAction::Appeal, claim_state == Some(ClaimState::Rejected)),
                (SubOrderAction::WithdrawClaim, claim_allows(ClaimStep::Close)),
            ]),
            Actor::Venue => only_allowed([
                (SubOrderAction::Cancel, self.allows(SubOrderMove::Cancel)),
                (SubOrderAction::Ship, self.allows(SubOrderMove::Ship)),
                (SubOrderAction::RefundClaim, claim_allows(ClaimStep::Refund)),
                (SubOrderAction::AskForGoods, claim_allows(ClaimStep::AskForGoods)),
                (
                    SubOrderAction::RejectClaim,
                    claim_allows(ClaimStep::Reject) || claim_state == Some(ClaimState::Arbitration),
                ),
            ]),
        }
    }
}
