use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::views::class::ClassView;
use crate::workflows::{seats, timetable};

pub fn endpoint() -> Function {
    let summary =
        "Move or change one class. A new time, coach or room is told to all who are booked or waiting";
    Endpoint::post("/api/admin/class/update", Access::Staff(Duty::Manage), summary).command(decide)
}

/// What is left out stays as it is.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    class_id: Id,
    start: Option<Moment>,
    minutes: Option<u32>,
    name: Option<Name>,
    coach_id: Option<Id>,
    resource_id: Option<Id>,
    /// Raising it makes offers to those in line.
    capacity: Option<u32>,
    popular: Option<bool>,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<ClassView> {
    let mut class = timetable::managed(&tx, &call, &input.class_id).await?;
    let (scope, mut course) = (class.scope(), class.course.clone());
    course.minutes = input.minutes.unwrap_or(course.minutes);
    course.name = input.name.unwrap_or(course.name);
    course.coach_id = input.coach_id.or(course.coach_id);
    course.resource_id = input.resource_id.or(course.resource_id);
    course.capacity = input.capacity.unwrap_or(course.capacity);
    course.popular = input.popular.unwrap_or(course.popular);
    timetable::check_course(
        &tx,
        &tx.peek_required(items::venue(&class.venue_id)).await?,
        &course,
        Some(&class.course),
    )
    .await?;
    require(class.is_on(), Reason::ClassCancelled)?;
    require(tx.now() < class.time().end, Reason::ClassOver)?;
    require(input.start.is_none_or(|start| tx.now() < start.0), Reason::StartPassed)?;

    class.rearrange(course, input.start.map_or(class.start, |start| start.0));
    class.is_exception = true;
    timetable::replace(&tx, class).await?;
    call.audit(&tx, Some(&scope), &input.class_id, Some(input.reason))?;
    Ok(ClassView::of(&seats::roll(&tx, &input.class_id).await?))
}
