use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::classes::seats::{self, SeatRequest};
use crate::workflows::classes::views::BookingView;

pub fn endpoint() -> Function {
    let summary =
        "Take the seat that is on offer to you. With too few credits, the offer stays while you buy a pass";
    Endpoint::post("/api/class/accept", Access::User, summary).handler(handle)
}

async fn handle(call: Call, input: SeatRequest) -> Result<Reply<BookingView>> {
    let user_id = call.user_id()?;
    let input = &input;
    let outcome = call.reply(|tx| accept(tx, user_id, input)).await;
    // A refusal writes nothing, so extending the offer is a commit of its own.
    if matches!(&outcome, Err(Error::Refused(refusal)) if refusal.reason == Reason::NotEnoughCredits) {
        call.app.commit(|tx| extend_offer(tx, user_id, &input.class_id)).await?;
    }
    outcome
}

async fn accept(tx: Tx, user_id: &Id, request: &SeatRequest) -> Result<BookingView> {
    let seating = seats::load(&tx, &request.class_id, user_id).await?;
    require(seating.has_seat() || seating.offer_until().is_some(), Reason::NoOffer)?;
    seats::book(&tx, seating, request).await
}

async fn extend_offer(tx: Tx, user_id: &Id, class_id: &Id) -> Result<BookingView> {
    let mut seating = seats::load(&tx, class_id, user_id).await?;
    seating.extend_offer();
    seats::save(&tx, seating).await
}
