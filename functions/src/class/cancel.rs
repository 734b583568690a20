use nightdesk_domain::order::Actor;

use crate::prelude::*;
use crate::views::class::BookingView;
use crate::workflows::seats;

pub fn endpoint() -> Function {
    Endpoint::post("/api/class/cancel", Access::User, "Give up a seat, an offer or a place in line")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: ClassInput) -> Result<BookingView> {
    seats::change(&tx, &input.class_id, call.user_id()?, |seating| seating.cancel(Actor::Customer)).await
}
