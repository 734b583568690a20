use nightdesk_domain::refusal::within;
use nightdesk_domain::time::Date;

use crate::prelude::*;
use crate::workflows::classes::views::{self, ClassView};

pub fn endpoint() -> Function {
    Endpoint::get("/api/class/list", Access::Public, "List a venue's classes on a date, in order of start")
        .query(read)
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
    within("days", days, 1..=7)?;
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    let period = venue.time_zone.days(input.date, days);
    let mut classes = call.app.store.all(&items::classes_at(&venue.scope()), items::during(period)).await?;
    classes.retain(|class| class.is_on() && class.trainee_id.is_none());
    Ok(views::with_counts(&tx, classes).await?.into_iter().collect())
}
