use std::collections::BTreeSet;

use nightdesk_domain::cards::{CardKind, CardProduct};
use nightdesk_domain::classes::entrance::{Admission, Crowd, EntryReason};
use nightdesk_domain::time::minutes;

use crate::prelude::*;
use crate::workflows::classes::entrance;

pub fn endpoint() -> Function {
    let summary = "See how busy a gym is, whether its street door opens for you, and the day tickets that would open it";
    Endpoint::get("/api/gym/status", Access::Public, summary).with_capability(Capability::Tokens).query(read)
}

/// Give one of the two.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Option<Id>,
    /// From the code that is printed on a street door.
    device_id: Option<Id>,
}

#[derive(Serialize, JsonSchema)]
struct GymStatus {
    venue_id: Id,
    name: Name,
    has_door: bool,
    /// The members who have come in within the venue's usual stay.
    people: usize,
    capacity: u32,
    crowd: Crowd,
    /// Null unless the request has a good access token and the door would open.
    admission: Option<Admission>,
    /// Why it would not.
    refusal: Option<String>,
    day_tickets: Vec<CardProduct>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<GymStatus> {
    let venue_id = match (input.venue_id, &input.device_id) {
        (Some(venue_id), None) => venue_id,
        (None, Some(device_id)) => {
            let door = tx.peek(items::device(device_id)).await?.filter(|door| door.is_street_door());
            door.ok_or_else(|| Refusal::not_found("device"))?.venue_id
        }
        _ => {
            return Err(
                Refusal::invalid("venue_id", phrase!("give this or `device_id`", "请选择门店")).into()
            );
        }
    };
    let (venue, now) = (tx.peek_required(items::venue(&venue_id)).await?, tx.now());
    let lately = Span {
        from: Some(items::position(now - minutes(venue.entrance.usual_stay_minutes))),
        ..Span::default()
    };
    let entries = call.app.store.all(&items::gym_entries(&venue_id), lately).await?;
    let members = entries.iter().filter(|entry| entry.reason != EntryReason::Staff);
    let people = BTreeSet::from_iter(members.map(|entry| &entry.user_id)).len();

    let mut day_tickets =
        call.app.store.all(&items::card_products(&venue.merchant_id), Span::default()).await?;
    day_tickets.retain(|product| {
        product.kind == CardKind::Day && product.opens_door() && product.is_sold_at(&venue_id)
    });
    let verdict = match call.reader_id().await? {
        Some(user_id) => Some(entrance::visitor(&tx, &user_id, &venue).await?.admit(&venue, now)),
        None => None,
    };
    Ok(GymStatus {
        venue_id,
        has_door: !venue.street_doors.is_empty(),
        people,
        capacity: venue.entrance.capacity,
        crowd: Crowd::of(people, &venue.entrance),
        admission: verdict.clone().and_then(Result::ok),
        refusal: verdict.and_then(Result::err).map(|refusal| refusal.message.into_language(call.language)),
        day_tickets,
        name: venue.name,
    })
}
