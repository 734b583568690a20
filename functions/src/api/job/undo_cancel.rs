use nightdesk_domain::home_services::Job;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post("/api/job/undo-cancel", Access::User, "Keep a booked job that is `cancelling` after all")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    jobs::as_customer(&tx, &call, &input.order_id, Job::undo_cancelling).await
}
