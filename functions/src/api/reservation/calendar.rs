use std::collections::BTreeMap;

use chrono::TimeDelta;
use nightdesk_domain::refusal::within;
use nightdesk_domain::time::Date;
use nightdesk_domain::venues::sale::{self, Listing};

use crate::prelude::*;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    let summary = "Count the free rooms for each start over the coming days";
    Endpoint::get("/api/reservation/calendar", Access::Public, summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// The first day; today if left out.
    date: Option<Date>,
    /// 1 to 31; 30 if left out.
    days: Option<u32>,
    /// How long the stay would be; the shortest that is sold if left out.
    minutes: Option<u32>,
    party_size: Option<u32>,
    /// Count only this room.
    resource_id: Option<Id>,
    /// A reservation that is being rescheduled, whose own time counts as free.
    order_id: Option<Id>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct CalendarDay {
    date: Date,
    /// Every start that has not passed.
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
struct Slot {
    start: Timestamp,
    /// How many rooms can be booked from then.
    free: u32,
    /// False if the venue is closed for some of the stay.
    is_open: bool,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<CalendarDay>> {
    let days = input.days.unwrap_or(30);
    let now = tx.now();
    within("days", days, 1..=31)?;
    sale::stay(now, input.minutes.unwrap_or(1))?;
    let (venue, mut resources) = places::venue_with_resources(&tx, &input.venue_id).await?;
    resources.retain(|resource| resource.capacity >= input.party_size.unwrap_or(1));
    resources.retain(|resource| input.resource_id.as_ref().is_none_or(|id| *id == resource.resource_id));

    let zone = venue.time_zone;
    let first = input.date.map_or(zone.date_of(now), |date| date.0);
    let starts =
        Interval::new(zone.day(first).start.max(now), zone.day(first + TimeDelta::days(days.into())).start);
    let period = Interval::new(starts.start, sale::horizon(starts.end).end);
    let places = places::browse(&call.app, &resources, period).await?;

    let mut grids = BTreeMap::new();
    let mut slots = BTreeMap::new();
    for (resource, place) in resources.iter().zip(&places) {
        let mut listing = Listing::new(&venue, resource, period);
        listing.moving = input.order_id.clone();
        let policy = &listing.policy;
        let minutes = input.minutes.unwrap_or(policy.min_minutes.next_multiple_of(policy.grid_minutes));
        for start in grids.entry(policy.grid_minutes).or_insert_with(|| listing.grid(starts)).iter() {
            let stay = sale::stay(*start, minutes)?;
            let slot = slots.entry(*start).or_insert(Slot { start: *start, free: 0, is_open: false });
            slot.free += u32::from(listing.check_reservation(stay, place, now).is_ok());
            slot.is_open |= listing.check_open(stay).is_ok();
        }
    }
    let day = |date| {
        let slots = slots.range(zone.day(date).start..zone.day(date).end);
        CalendarDay { date: Date(date), slots: slots.map(|(_, slot)| *slot).collect() }
    };
    Ok(first.iter_days().take(days as usize).map(day).collect())
}
