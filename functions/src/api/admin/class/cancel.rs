use crate::prelude::*;
use crate::workflows::classes::views::ClassView;
use crate::workflows::classes::{seats, timetable};

pub fn endpoint() -> Function {
    let summary = "Cancel one class. Everyone is told, and gets their credits or money back";
    Endpoint::post("/api/admin/class/cancel", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    class_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<ClassView> {
    let mut class = timetable::managed(&tx, &call, &input.class_id).await?;
    let scope = class.scope();
    class.cancel(tx.now())?;
    timetable::replace(&tx, class).await?;
    call.audit(&tx, Some(&scope), &input.class_id, Some(input.reason))?;
    Ok(ClassView::of(&seats::class_seats(&tx, &input.class_id).await?))
}
