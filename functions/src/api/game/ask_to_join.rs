use nightdesk_domain::games::Game;
use nightdesk_domain::visits::{Visit, VisitState};

use crate::prelude::*;
use crate::workflows::games::game_view::GameStatus;
use crate::workflows::games::{self, players};
use crate::workflows::venues::places;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Ask to join a running table, if whoever has it is a player who can be found";
    Endpoint::post("/api/game/ask-to-join", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
}

/// One answer for every cause, so that it tells nothing of who is at the table.
fn closed() -> Error {
    Reason::PlayerUnavailable
        .saying(phrase!("That table is not open to other players.", "该球桌暂不接受加入。"))
        .into()
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<GameStatus> {
    tx.prefetch(items::resource_state(&input.resource_id));
    let player = players::verified(&tx, call.user_id()?).await?;
    let (resource, _) = places::resource_with_venue(&tx, &input.resource_id).await?;
    let state = places::state(&tx, &resource.resource_id).await?;
    let mut visit = visits::any(&tx, state.occupant_id().ok_or_else(closed)?).await?;
    visits::catch_up(&tx, &mut visit).await?;
    if visit.state() != VisitState::InUse || visit.order.customer_id == player.user_id {
        return Err(closed());
    }
    let earlier = match &visit.game_id {
        Some(game_id) => {
            tx.get(items::game(game_id)).await?.filter(|game| game.order_id.as_ref() == Some(visit.id()))
        }
        None => None,
    };
    let host = tx.get(items::player(&visit.order.customer_id)).await?;
    if !host.is_some_and(|host| host.can_be_found()) {
        return Err(closed());
    }
    let mut game = match earlier {
        Some(game) => game,
        None => begin(&tx, &mut visit).await?,
    };
    if games::meets_a_block(&tx, &game, &player.user_id).await? {
        return Err(closed());
    }
    games::apply(&tx, &mut game, &player).await?;
    GameStatus::of(&game, &call)
}

/// An unlisted game for what is left of the visit.
async fn begin(tx: &Tx, visit: &mut Visit) -> Result<Game> {
    let host_id = visit.order.customer_id.clone();
    let time = Interval::new(tx.now(), visit.power_until());
    tx.prefetch(items::real_name(&host_id));
    let is_willing = tx.get(items::player(&host_id)).await?.is_some_and(|host| host.is_free(time));
    if !is_willing || !players::is_verified(tx, &host_id).await? {
        return Err(closed());
    }
    let (resource, venue) = places::resource_with_venue(tx, &visit.resource_id).await?;
    let mut game =
        Game::new(tx.new_id(), &host_id, &venue, time, resource.capacity.clamp(2, Game::MAX_HEADCOUNT))?;
    game.order_id = Some(visit.id().clone());
    visits::change(tx, visit, |visit, _| {
        visit.game_id = Some(game.game_id.clone());
        Ok(())
    })
    .await?;
    Ok(game)
}
