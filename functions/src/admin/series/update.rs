use nightdesk_domain::class::Course;
use nightdesk_domain::time::{Date, TimeOfDay, Weekday};

use crate::prelude::*;
use crate::workflows::series::{self, SeriesView};

pub fn endpoint() -> Function {
    let summary = "Change a series. Coming classes with no bookings and no changes of their own follow";
    Endpoint::post("/api/admin/series/update", Access::Staff(Duty::Manage), summary).command(decide)
}

/// What is left out stays as it is.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    series_id: Id,
    course: Option<Course>,
    /// An empty list ends the series.
    weekdays: Option<Vec<Weekday>>,
    time: Option<TimeOfDay>,
    from: Option<Date>,
    through: Option<Date>,
    /// Takes `through` away.
    #[serde(default)]
    open_ended: bool,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<SeriesView> {
    let (mut series, venue) = series::managed(&tx, &call, &input.series_id).await?;
    series.course = input.course.unwrap_or(series.course);
    series.weekdays = input.weekdays.unwrap_or(series.weekdays);
    series.time = input.time.unwrap_or(series.time);
    series.from = input.from.unwrap_or(series.from);
    series.through = input.through.or(series.through).filter(|_| !input.open_ended);
    series::save(&tx, &series, &venue).await?;
    call.audit(&tx, Some(&venue.scope()), &series.series_id, None)?;
    series::view(&tx, series, &venue).await
}
