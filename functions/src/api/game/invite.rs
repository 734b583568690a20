use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::games::game_view::GameStatus;
use crate::workflows::games::{self, players};

pub fn endpoint() -> Function {
    Endpoint::post("/api/game/invite", Access::User, "Invite a verified player to your game").command(decide)
}

async fn decide(tx: Tx, call: Call, GamePlayer { game_id, player_id }: GamePlayer) -> Result<GameStatus> {
    let mut game = games::hosted(&tx, &call, &game_id).await?;
    players::verified(&tx, &game.host_id).await?;
    players::open_relation(&tx, &game.host_id, &player_id).await?;
    games::require_welcome(&tx, &game, &player_id).await?;
    let is_free = tx.peek_required(items::player(&player_id)).await?.is_free(game.time);
    require(is_free || game.place_of(&player_id).is_some(), Reason::GameClash)?;
    games::change(&tx, &mut game, |game, outbox| game.invite(&player_id, outbox)).await?;
    GameStatus::of(&game, &call)
}
