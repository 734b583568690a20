use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/job/cancel",
        Access::User,
        "Cancel a job, accepting the fee that `/api/order/cancel` named",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// The most that you agree to be charged.
    accepted_fee_fen: Fen,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    jobs::as_customer(&tx, &call, &input.order_id, |job, context| {
        job.cancel_as_customer(Some(input.accepted_fee_fen.max(0)), context)
    })
    .await
}
