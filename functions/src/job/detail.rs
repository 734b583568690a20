use nightdesk_domain::job::{Brief, JobState};

use crate::prelude::*;
use crate::views::job::Work;
use crate::workflows::jobs;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/job/detail",
        Access::Worker,
        "Read a job that is yours, with its address until it is over",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WorkDetail {
    #[serde(flatten)]
    work: Work,
    brief: Option<Brief>,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<WorkDetail> {
    let job = jobs::held(&tx, &call, &input.order_id).await?;
    let brief = tx
        .peek(items::brief(&job.order.customer_id, job.id()))
        .await?
        .filter(|_| job.state() != JobState::Completed);
    Ok(WorkDetail { work: Work::of(&job, tx.now()), brief })
}
