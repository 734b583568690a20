use nightdesk_domain::home_services::Job;

use crate::prelude::*;
use crate::views::job::Work;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/job/finish",
        Access::Worker,
        "Say that the work is done, which frees the rest of your time",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<Work> {
    let mut job = jobs::held(&tx, &call, &input.order_id).await?;
    jobs::change(&tx, &mut job, Job::finish).await?;
    Ok(Work::of(&job, tx.now()))
}
