//! A customer's claim against finished work.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Job, JobContext, JobState};
use crate::cases::{Case, CaseKind};
use crate::messaging::notice::Notice;
use crate::refusal::{require, within};
use crate::{Fen, Id, Reason, Refusal, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClaimVerdict {
    Pending,
    Refunded,
    Rejected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ClaimOutcome {
    pub verdict: ClaimVerdict,
    pub refunded_fen: Fen,
}

impl Job {
    pub fn claim_outcome(&self) -> Option<ClaimOutcome> {
        let claimed_fen = self.claimed_fen?;
        if self.order.is_frozen() {
            return Some(ClaimOutcome { verdict: ClaimVerdict::Pending, refunded_fen: 0 });
        }
        // A job in format 1 did not keep the verdict, which shows in what has come off its bill.
        let refunded_fen = self.granted_fen.unwrap_or_else(|| {
            let gross_fen = self.gross_fen();
            claimed_fen.min(gross_fen - self.order.discount_fen(gross_fen) - self.order.fee_fen(gross_fen))
        });
        let verdict = if refunded_fen > 0 { ClaimVerdict::Refunded } else { ClaimVerdict::Rejected };
        Some(ClaimOutcome { verdict, refunded_fen })
    }

    /// The most that the customer can claim now, which is 0 if they cannot.
    pub fn claimable_fen(&self, within_days: u32, now: Timestamp) -> Fen {
        let is_finished = matches!(self.state(), JobState::Finished | JobState::Completed);
        let is_open = is_finished && self.claimed_fen.is_none() && self.is_in_time_to_claim(within_days, now);
        if is_open { self.order.covered_fen().unwrap_or(self.order.kept_fen()) } else { 0 }
    }

    fn is_in_time_to_claim(&self, within_days: u32, now: Timestamp) -> bool {
        now <= self.completed_at.unwrap_or(now) + TimeDelta::days(within_days.into())
    }

    /// A job has one claim. It settles the job, so that there are shares to freeze.
    pub fn claim(
        &mut self,
        amount_fen: Fen,
        within_days: u32,
        context: &mut JobContext,
    ) -> Result<(), Refusal> {
        self.state.require(&[JobState::Finished, JobState::Completed])?;
        if let Some(claimed_fen) = self.claimed_fen {
            return require(claimed_fen == amount_fen && self.order.is_frozen(), Reason::ClaimIsOpen);
        }
        self.accept(context)?;
        require(self.is_in_time_to_claim(within_days, context.now()), Reason::TooLateToClaim)?;
        within("amount_fen", amount_fen, 1..=Fen::MAX)?;
        require(amount_fen <= self.claimable_fen(within_days, context.now()), Reason::TooMuch)?;
        self.claimed_fen = Some(amount_fen);
        self.order.freeze(true, &mut context.outbox);
        let case = self.order.case(
            self.claim_case_id(),
            CaseKind::Claim { shop_id: None, amount_fen },
            context.now(),
        );
        context.outbox.cases.push(Case { scope: None, ..case });
        if let Some(worker_id) = self.worker_id() {
            self.tell_worker(worker_id, Notice::JobClaimed { amount_fen }, context);
        }
        Ok(())
    }

    /// What is refunded is clawed back at the order's own rates, and any bonus with it.
    pub fn decide_claim(&mut self, refund_fen: Fen, context: &mut JobContext) -> Result<(), Refusal> {
        within("amount_fen", refund_fen, 0..=Fen::MAX)?;
        if !self.order.is_frozen() {
            return Err(Refusal::not_found("claim"));
        }
        if refund_fen > 0 {
            self.order.reduce_fee(refund_fen, &mut context.outbox)?;
            self.order.set_worker_bonus(0, &mut context.outbox);
        }
        self.granted_fen = Some(refund_fen);
        self.order.freeze(false, &mut context.outbox);
        if let Some(worker_id) = self.worker_id() {
            self.tell_worker(worker_id, Notice::JobClaimDecided { amount_fen: refund_fen }, context);
        }
        context.outbox.cleared_cases.push(self.claim_case_id());
        let state = if refund_fen > 0 { "refunded" } else { "closed" }.to_owned();
        self.order.notify(
            Notice::ClaimAnswered { subject: self.category.zh.to_string(), state },
            &mut context.outbox,
        );
        Ok(())
    }

    fn claim_case_id(&self) -> Id {
        Id::new(format!("claim-{}", self.id()))
    }
}
