use nightdesk_domain::classes::Course;

use crate::prelude::*;
use crate::workflows::classes::views::ClassView;
use crate::workflows::classes::{seats, timetable};

pub fn endpoint() -> Function {
    let summary =
        "Move or change one class. A new time, coach or room is told to all who are booked or waiting";
    Endpoint::post("/api/admin/class/update", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    class_id: Id,
    reason: Note,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    start: Moment,
    minutes: u32,
    name: Name,
    coach_id: Option<Id>,
    resource_id: Option<Id>,
    /// Raising it makes offers to those in line.
    capacity: u32,
    #[serde(default)]
    popular: bool,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<ClassView> {
    let Target { class_id, reason } = save.target.clone();
    let mut class = timetable::managed(&tx, &call, &class_id).await?;
    let Form { start: Moment(start), minutes, name, coach_id, resource_id, capacity, popular } =
        save.apply(Some(&class))?;
    if class.trainee_id.is_some() && coach_id.is_none() {
        let cause = phrase!("personal training needs one", "私教课必须有教练");
        return Err(Refusal::invalid("coach_id", cause).into());
    }
    let scope = class.scope();
    let course = Course { minutes, name, coach_id, resource_id, capacity, popular, ..class.course.clone() };
    timetable::check_course(
        &tx,
        &tx.peek_required(items::venue(&class.venue_id)).await?,
        &course,
        Some(&class.course),
    )
    .await?;
    class.edit(course, start, tx.now())?;
    timetable::replace(&tx, class).await?;
    call.audit(&tx, Some(&scope), &class_id, Some(reason))?;
    Ok(ClassView::of(&seats::class_seats(&tx, &class_id).await?))
}
