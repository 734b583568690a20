use chrono::TimeDelta;
use icalendar::{Calendar, Component, Event, EventLike, EventStatus};
use nightdesk_domain::classes::{BookingState, Class};
use nightdesk_domain::venues::Venue;

use super::FEED;
use crate::prelude::*;
use crate::workflows::classes::passes;

const HISTORY: TimeDelta = TimeDelta::days(30);

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/feed/calendar",
        Access::Public,
        "The classes that a member has booked or a coach teaches, as iCalendar",
    )
    .with_capability(Capability::Tokens)
    .download("text/calendar; charset=utf-8", write)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// From `/api/feed/link`.
    token: String,
}

async fn write(call: Call, input: Input) -> Result<String> {
    let store = &call.app.store;
    let tx = call.app.snapshot();
    let unknown = || Refusal::not_found("feed");
    let [user_id, round] = call.app.signer().await?.unseal(FEED, &input.token).ok_or_else(unknown)?;
    tx.prefetch(items::member(&user_id));
    let is_known = tx.peek(items::user(&user_id)).await?.is_some();
    if !is_known || *round != passes::member(&tx, &user_id).await?.feed_round.to_string() {
        return Err(unknown().into());
    }

    let recent = Span { from: Some(items::position(tx.now() - HISTORY)), ..Span::default() };
    let mut bookings = store.all(&items::bookings_of(&user_id), recent.clone()).await?;
    bookings.retain(|booking| booking.has_seat() && booking.state != BookingState::Pending);
    let mut classes = store.all(&items::classes_taught_by(&user_id), recent).await?;
    classes.extend(
        store
            .get_all(bookings.iter().map(|booking| items::class(&booking.class_id)).collect::<Vec<_>>())
            .await?,
    );
    classes.iter().for_each(|class| tx.prefetch(items::venue(&class.venue_id)));

    let mut calendar = Calendar::new();
    calendar.name("Nightdesk");
    for class in classes {
        calendar.push(event(&class, &tx.peek_required(items::venue(&class.venue_id)).await?, tx.now()));
    }
    Ok(calendar.to_string())
}

fn event(class: &Class, venue: &Venue, now: Timestamp) -> Event {
    // The library escapes line feeds, and would let a bare carriage return through.
    let text = |text: &str| text.replace('\r', "");
    let place =
        venue.address.iter().fold(venue.name.to_string(), |name, address| format!("{name}, {address}"));
    Event::new()
        .uid(&format!("{}@nightdesk", class.class_id))
        .timestamp(now)
        .sequence(class.revision + u32::from(!class.is_on()))
        .status(if class.is_on() { EventStatus::Confirmed } else { EventStatus::Cancelled })
        .summary(&text(&class.course.name))
        .location(&text(&place))
        .starts(class.start)
        .ends(class.time().end)
        .done()
}
