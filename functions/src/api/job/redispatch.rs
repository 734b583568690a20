use nightdesk_domain::home_services::Job;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/job/redispatch",
        Access::User,
        "Give up on a worker who is overdue, and try the pool again",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    jobs::as_customer(&tx, &call, &input.order_id, Job::redispatch).await
}
