use crate::prelude::*;
use crate::workflows::classes::seats::{self, SeatRequest};
use crate::workflows::classes::views::BookingView;

pub fn endpoint() -> Function {
    Endpoint::post("/api/class/book", Access::User, "Book a seat with credits, or hold one to pay for")
        .in_business(Business::Classes)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: SeatRequest) -> Result<BookingView> {
    seats::book(&tx, seats::load(&tx, &input.class_id, call.user_id()?).await?, &input).await
}
