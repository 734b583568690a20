use nightdesk_domain::home_services::{JobDetails, JobState};

use crate::prelude::*;
use crate::views::job::Work;
use crate::workflows::home_services::{jobs, workers};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/job/detail",
        Access::Worker,
        "Read a job that is or was yours, with its address while you have work to do there",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WorkDetail {
    #[serde(flatten)]
    work: Work,
    #[serde(rename = "brief")]
    details: Option<JobDetails>,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<WorkDetail> {
    tx.prefetch(items::order(&input.order_id));
    let worker_id = &workers::calling(&tx, &call).await?.worker_id;
    let job = jobs::find(&tx, &input.order_id).await?;
    if !job.is_on_record_of(worker_id) {
        let former = job.former_assignment(worker_id).ok_or_else(|| Refusal::not_found("order"))?;
        return Ok(WorkDetail { work: Work::lost(&job, former, tx.now()), details: None });
    }
    let details = match job.state() {
        JobState::Completed | JobState::Cancelled => None,
        _ => tx.peek(items::details(&job.order.customer_id, job.id())).await?,
    };
    Ok(WorkDetail { work: Work::of(&job, tx.now()), details })
}
