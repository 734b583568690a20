use crate::prelude::*;
use crate::workflows::home_services::{jobs, workers};

pub fn endpoint() -> Function {
    let summary =
        "Turn down an invitation, or hand back a job before you arrive. You are then passed over for it";
    Endpoint::post("/api/job/decline", Access::Worker, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<Empty> {
    tx.prefetch(items::order(&input.order_id));
    let worker = workers::calling(&tx, &call).await?;
    jobs::change(&tx, &mut jobs::find(&tx, &input.order_id).await?, |job, context| {
        job.decline(&worker.worker_id, context)
    })
    .await?;
    Ok(Empty {})
}
