//! Jobs as customers and workers see them. None of these holds a name, a phone number or an address.

use nightdesk_domain::home_services::{
    Assignment, Cancelling, ClaimOutcome, Extra, Job, JobState, OrderedItem, Slot, Worker,
};
use nightdesk_domain::language::Label;
use nightdesk_domain::time::Zone;

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Job")]
pub struct JobView {
    pub category_id: Id,
    pub category: Label,
    pub minutes: u32,
    pub items: Vec<OrderedItem>,
    pub price_fen: Fen,
    pub time_zone: Zone,
    /// Null for a job that is wanted now.
    pub slot: Option<Slot>,
    pub assignment: Option<Assignment>,
    /// With no worker by then, it is refunded.
    pub gives_up_at: Option<Timestamp>,
    /// If its worker has not arrived by then, it is refunded.
    pub no_show_at: Option<Timestamp>,
    pub cancel_fee_fen: Fen,
    pub cancelling: Option<Cancelling>,
    pub extras: Vec<Extra>,
    /// The most that a further extra can cost.
    pub extras_left_fen: Fen,
    pub stars: Option<u32>,
    pub claimed_fen: Option<Fen>,
    /// What has become of the claim.
    pub claim: Option<ClaimOutcome>,
}

impl JobView {
    pub fn of(job: &Job, now: Timestamp) -> Self {
        Self {
            category_id: job.category_id.clone(),
            category: job.category.clone(),
            minutes: job.minutes,
            items: job.items.clone(),
            price_fen: job.price_fen,
            time_zone: job.time_zone,
            slot: job.slot.clone(),
            assignment: job.assignment.clone(),
            gives_up_at: job
                .dispatch
                .as_ref()
                .filter(|_| job.state() == JobState::Paid)
                .map(|dispatch| dispatch.gives_up_at),
            no_show_at: job.no_show_at(),
            cancel_fee_fen: job.cancel_fee_fen(now),
            cancelling: job.cancelling.clone(),
            extras: job.extras.iter().map(|extra| extra.as_of(now)).collect(),
            extras_left_fen: job.extras_left_fen(),
            stars: job.stars,
            claimed_fen: job.claimed_fen,
            claim: job.claim_outcome(),
        }
    }
}

/// All that a worker sees before winning.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PoolJob {
    pub order_id: Id,
    pub category_id: Id,
    pub category: Label,
    pub district: Option<Text<30>>,
    /// To the job's neighbourhood, so that distances from several places do not lead to its door.
    pub distance_metres: Option<u32>,
    pub due_at: Timestamp,
    pub minutes: u32,
    pub pay_fen: Fen,
    /// Set while you are invited.
    pub invited_until: Option<Timestamp>,
}

impl PoolJob {
    pub fn of(job: &Job, worker: &Worker, now: Timestamp) -> Self {
        Self {
            order_id: job.id().clone(),
            category_id: job.category_id.clone(),
            category: job.category.clone(),
            district: job.district.clone(),
            distance_metres: job
                .position
                .zip(worker.position)
                .map(|(there, here)| there.neighbourhood().metres_to(&here)),
            due_at: job.due_at(now),
            minutes: job.minutes,
            pay_fen: job.pay_fen(),
            invited_until: job.invitation_of(&worker.worker_id, now),
        }
    }
}

/// A job as its worker sees it.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Work {
    pub order_id: Id,
    pub state: JobState,
    /// For a cancelled job, your share of its fee.
    pub pay_fen: Fen,
    /// The part of that which the merchant pays you itself, as when it took cash. It is on no statement.
    pub pay_from_merchant_fen: Fen,
    #[serde(flatten)]
    pub job: JobView,
}

impl Work {
    pub fn of(job: &Job, now: Timestamp) -> Self {
        Self {
            order_id: job.id().clone(),
            state: job.state(),
            pay_fen: job.pay_fen(),
            pay_from_merchant_fen: job.order.worker_pay_from_merchant_fen(),
            job: JobView::of(job, now),
        }
    }

    /// A worker who has lost a job sees it as cancelled, and sees nothing of how it goes on.
    pub fn lost(job: &Job, former: &Assignment, now: Timestamp) -> Self {
        let view = JobView {
            slot: None,
            assignment: Some(former.clone()),
            gives_up_at: None,
            no_show_at: None,
            cancel_fee_fen: 0,
            cancelling: None,
            extras: Vec::new(),
            extras_left_fen: 0,
            stars: None,
            claimed_fen: None,
            claim: None,
            ..JobView::of(job, now)
        };
        Self {
            order_id: job.id().clone(),
            state: JobState::Cancelled,
            pay_fen: 0,
            pay_from_merchant_fen: 0,
            job: view,
        }
    }
}
