use nightdesk_domain::orders::Actor;
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::classes::seats;
use crate::workflows::classes::views::BookingView;

pub fn endpoint() -> Function {
    Endpoint::post("/api/class/cancel", Access::User, "Give up a seat, an offer or a place in line")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    class_id: Id,
    /// Refuses if it is too late to get the credits or the money back.
    #[serde(default)]
    only_if_free: bool,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<BookingView> {
    seats::change(&tx, &input.class_id, call.user_id()?, |seating| {
        require(!(input.only_if_free && seating.is_late_to_cancel()), Reason::CancelFee)?;
        seating.cancel(Actor::Customer)
    })
    .await
}
