use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    let summary = "Decide a claim on a job: refund this much, or nothing, and release the shares";
    Endpoint::post("/api/admin/job/decide-claim", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: AmountAct) -> Result<OrderView> {
    let mut job = jobs::find(&tx, &input.order_id).await?;
    jobs::change(&tx, &mut job, |job, context| job.decide_claim(input.amount_fen, context)).await?;
    call.audit(&tx, Some(&job.order.scope), job.id(), Some(input.reason))?;
    Ok(OrderView::of_job(&job, tx.now()))
}
