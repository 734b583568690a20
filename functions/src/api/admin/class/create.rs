use nightdesk_domain::classes::{Class, Course};
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::classes::views::ClassView;
use crate::workflows::classes::{seats, timetable};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/class/create",
        Access::Staff(Permission::Manage),
        "Add a class that is in no series",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    course: Course,
    start: Moment,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<ClassView> {
    let class_id = tx.new_id();
    seats::prefetch_class_seats(&tx, &class_id);
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    timetable::check_course(&tx, &venue, &input.course, None).await?;
    require(tx.now() < input.start.0, Reason::StartPassed)?;
    timetable::add(&tx, &Class::new(class_id.clone(), &venue, input.course, input.start.0)).await?;
    call.audit(&tx, Some(&venue.scope()), &class_id, None)?;
    Ok(ClassView::of(&seats::class_seats(&tx, &class_id).await?))
}
