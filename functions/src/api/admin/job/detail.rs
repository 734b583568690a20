use nightdesk_domain::home_services::{JobDetails, Score, Worker};

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::personal_data;
use crate::workflows::home_services::{dispatch, jobs};
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Read a job with its address, and why each worker scored as they did";
    Endpoint::get("/api/admin/job/detail", Access::Staff(Permission::Own), summary)
        .open_to_accountants()
        .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct JobFile {
    #[serde(flatten)]
    order: OrderView,
    /// Null once the customer has deleted their account.
    #[serde(rename = "brief")]
    details: Option<JobDetails>,
    /// When it was last assigned by score, best first.
    scores: Vec<Score>,
    /// The best 50 who could take it now.
    candidates: Vec<Score>,
    passed_over: Vec<Id>,
    claim_reason: Option<Note>,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<JobFile> {
    let job = jobs::only_job(orders::managed(&tx, &call, &input.order_id).await?)?;
    let is_ours =
        |worker: &Worker| worker.skills.keys().any(|merchant_id| call.manages(&Scope::merchant(merchant_id)));
    let candidates =
        dispatch::candidates(&call.app, &job).await?.into_iter().filter(|(worker, _)| is_ours(worker));
    let scored =
        tx.peek_all(job.scores.iter().map(|score| items::worker(&score.worker_id)).collect()).await?;
    let is_shown =
        |worker_id: &Id| scored.iter().any(|worker| worker.worker_id == *worker_id && is_ours(worker));
    Ok(JobFile {
        order: OrderView::of_job(&job, tx.now()),
        details: tx.peek(items::details(&job.order.customer_id, job.id())).await?,
        candidates: candidates.map(|(_, score)| score).take(50).collect(),
        scores: job.scores.iter().filter(|score| is_shown(&score.worker_id)).cloned().collect(),
        claim_reason: personal_data::order_notes(&tx, &job.order.customer_id, job.id())
            .await?
            .claims
            .into_values()
            .next(),
        passed_over: job.passed_over,
    })
}
