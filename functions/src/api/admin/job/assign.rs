use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::jobs;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Give a job to a worker who is free, in place of any who has not arrived";
    Endpoint::post("/api/admin/job/assign", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    worker_id: Id,
    /// Refuses if the job has a worker, so that one who has just grabbed it keeps it.
    #[serde(default)]
    only_if_open: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    tx.prefetch(items::worker(&input.worker_id));
    let mut job = jobs::only_job(orders::managed(&tx, &call, &input.order_id).await?)?;
    let mut worker = tx.peek_required(items::worker(&input.worker_id)).await?;
    // A merchant can hand a job only to their own people.
    worker.skills.retain(|merchant_id, _| call.manages(&Scope::merchant(merchant_id)));
    if worker.skills.is_empty() {
        return Err(Refusal::not_found("worker").into());
    }
    if input.only_if_open && job.worker_id().is_some_and(|owner| *owner != input.worker_id) {
        return Err(Reason::JobTaken.into());
    }
    let mut context = jobs::context(&tx, &job).await?;
    jobs::add_worker(&tx, &mut context, &job, &worker).await?;
    job.change(&mut context, |job, context| job.assign(&worker, context))?;
    jobs::save(&tx, &job, context).await?;
    call.audit(&tx, Some(&job.order.scope), job.id(), Some(input.reason))?;
    Ok(OrderView::of_job(&job, tx.now()))
}
