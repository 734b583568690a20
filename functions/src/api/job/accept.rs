use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/job/accept",
        Access::User,
        "Accept the work, and rate it now or by asking again later",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// 1 to 5.
    stars: Option<u32>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    jobs::as_customer(&tx, &call, &input.order_id, |job, context| {
        job.accept(context)?;
        input.stars.map_or(Ok(()), |stars| job.rate(stars, context))
    })
    .await
}
