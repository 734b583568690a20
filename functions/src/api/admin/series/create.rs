use nightdesk_domain::classes::{Course, Series};
use nightdesk_domain::time::{Date, TimeOfDay, Weekday};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::classes::series::{self, SeriesView};

pub fn endpoint() -> Function {
    let summary = "Add a weekly series. Its dated classes appear within seconds, but for those that clash";
    Endpoint::post("/api/admin/series/create", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    course: Course,
    weekdays: Vec<Weekday>,
    time: TimeOfDay,
    /// Today if left out.
    from: Option<Date>,
    through: Option<Date>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<SeriesView> {
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    let series = Series {
        series_id: tx.new_id(),
        venue_id: input.venue_id,
        merchant_id: venue.merchant_id.clone(),
        course: input.course,
        weekdays: input.weekdays,
        time: input.time,
        from: input.from.unwrap_or(Date(venue.time_zone.date_of(tx.now()))),
        through: input.through,
        reached: None,
    };
    series::save(&tx, &series, &venue).await?;
    call.audit(&tx, Some(&venue.scope()), &series.series_id, None)?;
    series::view(&tx, series, &venue).await
}
