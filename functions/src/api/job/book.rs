use std::collections::BTreeMap;

use nightdesk_domain::home_services::{Answer, Job};

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::job_orders::{self, JobRequest};
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post("/api/job/book", Access::User, "Hold a slot of a merchant's plan, then pay")
        .in_business(Business::Services)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    plan_id: Id,
    /// As the slot was listed.
    plan_version: u32,
    start: Moment,
    /// One of the merchant's workers, whose time is then held too.
    worker_id: Option<Id>,
    /// Your default address if left out.
    address_id: Option<Id>,
    pickup_address_id: Option<Id>,
    #[serde(default)]
    items: BTreeMap<Id, u32>,
    #[serde(default)]
    answers: BTreeMap<Id, Answer>,
    note: Option<Note>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let Input {
        plan_id,
        plan_version,
        start,
        worker_id,
        address_id,
        pickup_address_id,
        items: wanted,
        answers,
        note,
    } = input;
    tx.prefetch(items::plan(&plan_id));
    worker_id.iter().for_each(|worker_id| tx.prefetch(items::worker(worker_id)));
    let details = job_orders::details(
        &tx,
        call.user_id()?,
        JobRequest { address_id, pickup_address_id, answers, note },
    )
    .await?;
    let plan = tx.require(items::plan(&plan_id)).await?;
    let time = plan.sell(plan_version, start.0, tx.now())?;
    let category = job_orders::category(&tx, &plan.category_id).await?;
    let pricing = plan.terms.pricing.as_ref().unwrap_or(&category.pricing);
    let mut job = Job::new(&details, &category, pricing, plan.terms.slot_minutes, &wanted, tx.now())?;
    if let Some(earlier) = job_orders::repeated(&tx, &job, &details, Some(&plan_id).zip(Some(time))).await? {
        return Ok(earlier);
    }

    let worker = match &worker_id {
        Some(worker_id) => Some(tx.peek_required(items::worker(worker_id)).await?),
        None => None,
    };
    job.hold_slot(&plan, time, worker.as_ref(), tx.now())?;
    let mut context = jobs::context(&tx, &job).await?;
    job.change(&mut context, |_, _| Ok(()))?;
    job_orders::open(&tx, &job, &details, context).await
}
