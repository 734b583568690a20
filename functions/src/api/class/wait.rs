use nightdesk_domain::classes::Seating;

use crate::prelude::*;
use crate::workflows::classes::seats;
use crate::workflows::classes::views::BookingView;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/class/wait",
        Access::User,
        "Join the line for a full class. Asking again shows your place",
    )
    .in_business(Business::Classes)
    .command(decide)
}

async fn decide(tx: Tx, call: Call, input: ClassInput) -> Result<BookingView> {
    seats::change(&tx, &input.class_id, call.user_id()?, Seating::wait).await
}
