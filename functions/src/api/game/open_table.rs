use nightdesk_domain::games::Game;
use nightdesk_domain::refusal::require;
use nightdesk_domain::venues::policy::Arrival;
use nightdesk_domain::venues::sale::{self, Listing};

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::games;
use crate::workflows::venues::places;
use crate::workflows::visits::booking::{self, BookingRequest};

pub fn endpoint() -> Function {
    let summary =
        "Hold a table for your game: at once if it starts within 30 minutes, or else for its time. Then pay";
    Endpoint::post("/api/game/open-table", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    game_id: Id,
    /// If left out, the game's own table or, if it has none, the first that is free.
    resource_id: Option<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut game = games::hosted(&tx, &call, &input.game_id).await?;
    games::change(&tx, &mut game, |game, _| game.require_live()).await?;
    if let Some(visit) = games::held_table(&tx, &game).await? {
        return Ok(OrderView::of_visit(&visit, tx.now()));
    }

    let wanted = input.resource_id.or(game.resource_id.clone());
    let (resource_id, start, minutes) = choose(&call.app, &tx, &game, wanted).await?;
    let request = BookingRequest {
        customer_id: &game.host_id,
        resource_id: &resource_id,
        start,
        minutes: Some(minutes),
    };
    let visit = booking::open(&call.app, &tx, request, |visit, _| {
        // This request can look like a repeat of the one that opened another game's table.
        require(*visit.game_id.get_or_insert(input.game_id.clone()) == input.game_id, Reason::SlotTaken)
    })
    .await?;
    game.order_id = Some(visit.id().clone());
    games::change(&tx, &mut game, |_, _| Ok(())).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}

/// A table that is named is not checked here: booking it says what is wrong.
async fn choose(app: &App, tx: &Tx, game: &Game, wanted: Option<Id>) -> Result<(Id, Option<Timestamp>, u32)> {
    let (venue, mut resources) = places::venue_with_resources(tx, &game.venue_id).await?;
    resources.retain(|resource| wanted.as_ref().is_none_or(|id| *id == resource.resource_id));
    if wanted.is_some() && resources.is_empty() {
        return Err(Refusal::not_found("resource").into());
    }
    resources.sort_by_key(|resource| resource.capacity < game.headcount);
    let period = sale::horizon(game.time.start);
    let places = places::browse(app, &resources, period).await?;
    let offer = resources.iter().zip(&places).find_map(|(resource, place)| {
        let listing = Listing::new(&venue, resource, period);
        let (arrival, stay) = game.stay_at(&listing, tx.now());
        let minutes = stay.length().num_minutes() as u32;
        (wanted.is_some() || listing.is_free(arrival, stay, place, tx.now())).then(|| {
            (resource.resource_id.clone(), (arrival == Arrival::Reserved).then_some(stay.start), minutes)
        })
    });
    Ok(offer.ok_or_else(|| {
        Reason::SlotTaken.saying(phrase!("No table is free at that time.", "该时段没有空闲球桌。"))
    })?)
}
