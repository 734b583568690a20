use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post("/api/job/decline-extra", Access::User, "Say no to an extra. To say yes, pay the order")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    jobs::as_customer(&tx, &call, &input.order_id, |job, context| {
        job.decline_extra(context);
        Ok(())
    })
    .await
}
