use crate::prelude::*;
use crate::workflows::classes::views::BookingView;
use crate::workflows::classes::{seats, timetable};

pub fn endpoint() -> Function {
    let summary = "Say whether a member came. No credit moves, and a bar that rested on a no-show lifts";
    Endpoint::post("/api/admin/class/correct-attendance", Access::Staff(Permission::Teach), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    class_id: Id,
    user_id: Id,
    came: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<BookingView> {
    let scope = timetable::managed(&tx, &call, &input.class_id).await?.scope();
    tx.prefetch(items::user(&input.user_id));
    tx.require(items::booking(&input.class_id, &input.user_id)).await?;
    tx.require(items::user(&input.user_id)).await?;
    call.audit(&tx, Some(&scope), &input.class_id, Some(input.reason))?;
    seats::change(&tx, &input.class_id, &input.user_id, |seating| seating.correct_attendance(input.came))
        .await
}
