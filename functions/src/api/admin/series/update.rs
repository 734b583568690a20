use nightdesk_domain::classes::{Course, Series};
use nightdesk_domain::time::{Date, TimeOfDay, Weekday};

use crate::prelude::*;
use crate::workflows::classes::series::{self, SeriesView};

pub fn endpoint() -> Function {
    let summary = "Change a series. Coming classes with no bookings and no changes of their own follow";
    Endpoint::post("/api/admin/series/update", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    series_id: Id,
    /// Takes `through` away, as null does.
    #[serde(default)]
    open_ended: bool,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    course: Course,
    /// An empty list ends the series.
    weekdays: Vec<Weekday>,
    time: TimeOfDay,
    from: Date,
    through: Option<Date>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<SeriesView> {
    let (before, venue) = series::managed(&tx, &call, &save.target.series_id).await?;
    let Form { course, weekdays, time, from, through } = save.apply(Some(&before))?;
    let through = through.filter(|_| !save.target.open_ended);
    let series = Series { course, weekdays, time, from, through, ..before };
    series::save(&tx, &series, &venue).await?;
    call.audit(&tx, Some(&venue.scope()), &series.series_id, None)?;
    series::view(&tx, series, &venue).await
}
