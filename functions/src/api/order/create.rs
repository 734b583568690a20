use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits::booking::{self, BookingRequest};

pub fn endpoint() -> Function {
    Endpoint::post("/api/order/create", Access::User, "Walk in: hold a table from now, until it is paid")
        .in_business(Business::Visits)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    /// How long to prepay; the policy's `default_minutes` if left out.
    minutes: Option<u32>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let request = BookingRequest {
        customer_id: call.user_id()?,
        resource_id: &input.resource_id,
        start: None,
        minutes: input.minutes,
    };
    Ok(OrderView::of_visit(&booking::open(&call.app, &tx, request, |_, _| Ok(())).await?, tx.now()))
}
