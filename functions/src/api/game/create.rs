use chrono::TimeDelta;
use nightdesk_domain::games::{Game, TableType, Words};
use nightdesk_domain::venues::sale;

use crate::prelude::*;
use crate::workflows::accounts;
use crate::workflows::games::game_view::GameStatus;
use crate::workflows::games::{self, moderation, players};

/// Each one sends messages to strangers.
const MOST_A_DAY: u32 = 10;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/game/create",
        Access::User,
        "Call a game. Matching players are told; no table is held yet",
    )
    .in_business(Business::Partners)
    .with_capability(Capability::Messengers)
    .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// The table that you have in mind.
    resource_id: Option<Id>,
    start: Moment,
    minutes: u32,
    table_type: TableType,
    /// With you: 2 to 12.
    headcount: u32,
    /// Others see it once staff have approved it.
    slogan: Option<Text<60>>,
}

async fn handle(call: Call, input: Input) -> Result<Reply<GameStatus>> {
    let game_id = call.app.snapshot().new_id();
    let decide = |tx| decide(tx, &call, &game_id, &input);
    match input.slogan.clone() {
        Some(text) => {
            moderation::command(&call, &Words::Slogan { game_id: game_id.clone(), text }, decide).await
        }
        None => call.reply(decide).await,
    }
}

async fn decide(tx: Tx, call: &Call, game_id: &Id, input: &Input) -> Result<GameStatus> {
    let user_id = call.user_id()?;
    let time = sale::stay(input.start.0, input.minutes)?;
    let tries = call.app.signer().await?.digest("games", user_id);
    tx.prefetch(items::venue(&input.venue_id));
    tx.prefetch(items::game(game_id));
    tx.prefetch(items::tries(&tries));
    players::verified(&tx, user_id).await?;
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    if input.resource_id.as_ref().is_some_and(|resource_id| !venue.resource_ids.contains(resource_id)) {
        return Err(Refusal::not_found("resource").into());
    }
    Game::check_time(time, &venue, tx.now())?;
    accounts::count_try(&tx, &tries, MOST_A_DAY, TimeDelta::days(1)).await?;

    let mut game = Game::new(game_id.clone(), user_id, &venue, time, input.headcount)?;
    (game.resource_id, game.table_type) = (input.resource_id.clone(), input.table_type);
    (game.is_listed, game.awaits_announcement) = (true, true);
    games::change(&tx, &mut game, |_, _| Ok(())).await?;
    GameStatus::of(&game, call)
}
