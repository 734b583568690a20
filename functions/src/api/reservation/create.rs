use nightdesk_domain::venues::sale;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits::booking::{self, BookingRequest};

pub fn endpoint() -> Function {
    Endpoint::post("/api/reservation/create", Access::User, "Hold a room for a time, until it is paid")
        .in_business(Business::Visits)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    /// On the grid. If left out, the next whole minute.
    start: Option<Moment>,
    minutes: u32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let request = BookingRequest {
        customer_id: call.user_id()?,
        resource_id: &input.resource_id,
        start: Some(input.start.map_or(sale::start_now(tx.now()), |start| start.0)),
        minutes: Some(input.minutes),
    };
    Ok(OrderView::of_visit(&booking::open(&call.app, &tx, request, |_, _| Ok(())).await?, tx.now()))
}
