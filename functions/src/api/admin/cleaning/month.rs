use std::collections::BTreeMap;

use chrono::{Datelike, Months};
use nightdesk_domain::time::Date;
use nightdesk_domain::venues::cleaning::CleaningRecord;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::uploads;

const LATEST: usize = 50;

pub fn endpoint() -> Function {
    let summary = "How many rooms each cleaner has done in a month, and the latest of them. A cleaner sees only their own";
    Endpoint::get("/api/admin/cleaning/month", Access::Staff(Permission::Clean), summary)
        .with_capability(Capability::Files)
        .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// Any day of the month, on the venue's calendar. Today if left out.
    date: Option<Date>,
}

#[derive(Serialize, JsonSchema)]
struct CleaningMonth {
    first_day: Date,
    /// By cleaner.
    counts: BTreeMap<Id, u32>,
    /// Up to 50, newest first.
    latest: Vec<Cleaned>,
}

#[derive(Serialize, JsonSchema)]
struct Cleaned {
    #[serde(flatten)]
    record: CleaningRecord,
    /// It works for 15 minutes.
    photo_url: Option<String>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<CleaningMonth> {
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    let zone = venue.time_zone;
    let day = input.date.map_or(zone.date_of(tx.now()), |date| date.0);
    let first_day = day.with_day(1).unwrap_or(day);
    let month = Interval::new(zone.day(first_day).start, zone.day(first_day + Months::new(1)).start);
    let span = Span { newest_first: true, ..items::during(month) };
    let mut records = call.app.store.all(&items::cleanings(&venue.venue_id), span).await?;
    records.retain(|record| call.manages(&venue.scope()) || call.user_id() == Ok(&record.cleaner_id));
    let mut counts = BTreeMap::new();
    records.iter().for_each(|record| *counts.entry(record.cleaner_id.clone()).or_default() += 1);
    let mut latest = Vec::new();
    for record in records.into_iter().take(LATEST) {
        latest.push(Cleaned {
            photo_url: uploads::first_image_url(&call.app, record.photo_id.as_slice()).await?,
            record,
        });
    }
    Ok(CleaningMonth { first_day: Date(first_day), counts, latest })
}
