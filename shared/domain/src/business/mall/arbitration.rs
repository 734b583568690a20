//! Who may take which step of a claim. The merchant answers first, and the platform decides an appeal.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{AfterSalesClaim, ClaimState, ClaimStep, SubOrder};
use crate::refusal::require;
use crate::{Fen, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClaimAnswer {
    Refund,
    /// Have the goods sent back first.
    AskForGoods,
    Reject,
}

impl ClaimAnswer {
    /// In arbitration a merchant can still give in, but only the platform can decide against the customer.
    fn step(self, state: Option<ClaimState>, by_platform: bool) -> Result<ClaimStep, Refusal> {
        let is_in_arbitration = state == Some(ClaimState::Arbitration);
        match self {
            Self::Refund => Ok(ClaimStep::Refund),
            _ if is_in_arbitration && !by_platform => Err(Reason::NotAllowed.into()),
            Self::AskForGoods => Ok(ClaimStep::AskForGoods),
            Self::Reject if is_in_arbitration => Ok(ClaimStep::Close),
            Self::Reject => Ok(ClaimStep::Reject),
        }
    }
}

impl SubOrder {
    /// Refuses if the customer has changed the claim since staff read its amount.
    pub fn check_claim_amount(&self, read_fen: Option<Fen>) -> Result<(), Refusal> {
        match read_fen.zip(self.claims.last()) {
            Some((read_fen, claim)) if claim.amount_fen != read_fen => Err(Reason::WrongState
                .saying(phrase!("The claim has changed. Read it again.", "售后申请已变更，请重新查看。"))),
            _ => Ok(()),
        }
    }

    pub fn answer_claim(
        &mut self,
        answer: ClaimAnswer,
        by_platform: bool,
        restock: bool,
        now: Timestamp,
    ) -> Result<&mut AfterSalesClaim, Refusal> {
        let step = answer.step(self.open_claim().map(AfterSalesClaim::state), by_platform)?;
        self.move_claim(step, restock, now)
    }

    /// A customer can go to the platform only after the merchant has rejected the claim.
    pub fn appeal_claim(&mut self, now: Timestamp) -> Result<(), Refusal> {
        let has_answer = self
            .open_claim()
            .is_none_or(|claim| matches!(claim.state(), ClaimState::Rejected | ClaimState::Arbitration));
        require(has_answer, Reason::WrongState)?;
        self.move_claim(ClaimStep::Escalate, false, now).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWERS: [ClaimAnswer; 3] = [ClaimAnswer::Refund, ClaimAnswer::AskForGoods, ClaimAnswer::Reject];

    fn steps(state: ClaimState, by_platform: bool) -> [Option<ClaimStep>; 3] {
        ANSWERS.map(|answer| answer.step(Some(state), by_platform).ok())
    }

    #[test]
    fn a_merchant_can_give_any_answer_to_a_new_claim() {
        let expected = [ClaimStep::Refund, ClaimStep::AskForGoods, ClaimStep::Reject];
        assert_eq!(steps(ClaimState::Asked, false), expected.map(Some));
    }

    #[test]
    fn in_arbitration_a_merchant_can_only_refund() {
        assert_eq!(steps(ClaimState::Arbitration, false), [Some(ClaimStep::Refund), None, None]);
    }

    #[test]
    fn the_platforms_rejection_is_final() {
        let expected = [ClaimStep::Refund, ClaimStep::AskForGoods, ClaimStep::Close];
        assert_eq!(steps(ClaimState::Arbitration, true), expected.map(Some));
    }
}
