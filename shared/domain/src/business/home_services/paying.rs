//! What is due on a job, and what money buys when it comes.

use super::{Job, JobContext, JobDetails, JobMove, JobState};
use crate::effects::outbox::Outbox;
use crate::orders::{Actor, Due, Order, OrderAction, OrderKind, OrderSummary, Purchase, Purpose};
use crate::refusal::require;
use crate::time::minutes;
use crate::{Fen, Id, Reason, Refusal, Timestamp};

impl OrderSummary for Job {
    fn kind(&self) -> OrderKind {
        OrderKind::Job
    }

    fn can_cancel(&self, by: Actor) -> bool {
        self.can_cancel(by)
    }

    fn own_actions(&self, by: Actor, now: Timestamp) -> Vec<OrderAction> {
        self.own_actions(by, now)
    }

    fn order(&self) -> &Order {
        &self.order
    }

    fn due(&self, now: Timestamp) -> Option<Due> {
        let extra = self.open_extra(now).map(|extra| Due {
            purpose: Purpose::Extension { number: self.extras.len() as u32 - 1 },
            amount_fen: extra.price_fen,
            until: extra.until,
        });
        extra.or(Due::of_order(self.price_fen, self.unpaid_until(), now))
    }

    fn fee_fen(&self, now: Timestamp) -> Fen {
        let has_begun = matches!(self.state(), JobState::Serving | JobState::Finished);
        self.order.fee_fen(if has_begun { self.gross_fen() } else { self.cancel_fee_fen(now) })
    }

    fn next_deadline(&self) -> Option<Timestamp> {
        self.next_step().map(|(at, _)| at)
    }

    fn unpaid_until(&self) -> Option<Timestamp> {
        (self.state() == JobState::Unpaid).then_some(self.hold_until)
    }

    fn gross_fen(&self, _: Timestamp) -> Fen {
        self.gross_fen()
    }

    /// Nobody knows at payment whose worker will grab a job for now, so the platform sells it and subcontracts.
    fn merchant_ids(&self) -> Vec<&Id> {
        self.slot.iter().map(|_| &self.order.scope.merchant_id).collect()
    }

    fn claims_end(&self, _: &Id, job_claim_days: u32) -> Option<Timestamp> {
        self.order.settled_fee_fen().filter(|_| !self.order.is_frozen())?;
        Some(
            self.completed_at
                .map_or(self.order.created_at, |at| at + chrono::TimeDelta::days(job_claim_days.into())),
        )
    }

    fn list_price_fen(&self) -> Fen {
        self.price_fen
    }

    fn minutes(&self) -> Option<u32> {
        Some(self.minutes)
    }

    fn description(&self) -> String {
        self.category.zh.to_string()
    }
}

impl AsMut<Outbox> for JobContext {
    fn as_mut(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

impl Purchase for Job {
    type Context = JobContext;

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn spend(&mut self, purpose: Purpose, context: &mut JobContext) -> Result<(), Refusal> {
        match purpose {
            Purpose::Extension { number } => self.pay_extra(number, context)?,
            _ => self.confirm(context)?,
        }
        self.claim_time(context)
    }

    fn cancel(&mut self, by: Actor, context: &mut JobContext) -> Result<(), Refusal> {
        match (self.state(), by) {
            (JobState::Cancelled | JobState::Expired, _) => Ok(()),
            (_, Actor::Venue) => self.close(JobMove::Cancel, 0, context),
            (_, Actor::Customer) => self.cancel_as_customer(None, context),
        }
    }
}

impl Job {
    /// After the hold has lapsed, this works only while the plan still has the slot and the time is free.
    fn confirm(&mut self, context: &mut JobContext) -> Result<(), Refusal> {
        if self.state() == JobState::Expired {
            let useful_until =
                self.slot.as_ref().map_or(self.hold_until + minutes(15), |slot| slot.time.start);
            require(context.now() < useful_until, Reason::StartPassed)?;
            let is_planned = self
                .slot
                .as_ref()
                .zip(context.plan.as_ref())
                .is_none_or(|(slot, plan)| plan.slot_at(slot.time.start) == Some(slot.time));
            require(is_planned, Reason::PlanChanged)?;
            let JobDetails { address, pickup, .. } = context.details.clone().ok_or(Reason::NoAddress)?;
            let first_stop = pickup.unwrap_or(address);
            (self.position, self.district) = (Some(first_stop.position), Some(first_stop.district));
        }
        self.state.apply(JobMove::Pay)?;
        if context.named_worker.as_ref().is_none_or(|worker| self.merchant_of(worker).is_none()) {
            (self.assignment, self.order.worker_id, self.takings) = (None, None, 0);
        }
        if self.assignment.is_none() {
            self.enter_pool(context);
            return Ok(());
        }
        self.state.apply(JobMove::Take)?;
        self.announce_worker(context);
        Ok(())
    }
}
