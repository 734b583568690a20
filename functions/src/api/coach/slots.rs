use nightdesk_domain::inventory::calendar::Owner;
use nightdesk_domain::time::{Date, minutes};

use crate::prelude::*;
use crate::workflows::inventory::calendars;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/coach/slots",
        Access::Public,
        "List the times on a date at which a coach can train you",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    coach_id: Id,
    date: Date,
}

async fn read(tx: Tx, _: Call, input: Input) -> Result<Paged<Interval>> {
    tx.prefetch(items::coach(&input.venue_id, &input.coach_id));
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    let coach = tx.peek_required(items::coach(&input.venue_id, &input.coach_id)).await?;
    let training = coach.training.ok_or(Reason::NotOnSale)?;
    let calendar =
        calendars::load(&tx, &Owner::Person(coach.coach_id), venue.time_zone.days(input.date, 2)).await?;
    let free = training
        .grid(&venue, input.date)
        .filter(|start| training.check(*start, &venue, &calendar, tx.now()).is_ok());
    Ok(free.map(|start| Interval::lasting(start, minutes(training.minutes))).collect())
}
