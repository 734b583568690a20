use nightdesk_domain::orders::Actor;

use crate::prelude::*;
use crate::workflows::classes::views::BookingView;
use crate::workflows::classes::{seats, timetable};

pub fn endpoint() -> Function {
    let summary = "Cancel a member's booking, however late, and give the credits or money back";
    Endpoint::post("/api/admin/class/remove-member", Access::Staff(Permission::Manage), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    class_id: Id,
    user_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<BookingView> {
    let scope = timetable::managed(&tx, &call, &input.class_id).await?.scope();
    tx.require(items::booking(&input.class_id, &input.user_id)).await?;
    call.audit(&tx, Some(&scope), &input.class_id, Some(input.reason))?;
    seats::change(&tx, &input.class_id, &input.user_id, |seating| seating.cancel(Actor::Venue)).await
}
