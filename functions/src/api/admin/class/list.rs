use nightdesk_domain::refusal::within;
use nightdesk_domain::time::Date;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::classes::views::{self, ClassView};

pub fn endpoint() -> Function {
    let summary = "List a venue's classes, with training and cancelled ones. A coach sees their own";
    Endpoint::get("/api/admin/class/list", Access::Staff(Permission::Teach), summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    date: Date,
    /// How many days from `date`: 1 if left out, at most 7.
    days: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<ClassView>> {
    let days = input.days.unwrap_or(1);
    let user_id = call.user_id()?;
    within("days", days, 1..=7)?;
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    let period = venue.time_zone.days(input.date, days);
    let mut classes = call.app.store.all(&items::classes_at(&venue.scope()), items::during(period)).await?;
    classes.retain(|class| call.manages(&venue.scope()) || class.course.coach_id.as_ref() == Some(user_id));
    Ok(views::with_counts(&tx, classes).await?.into_iter().collect())
}
