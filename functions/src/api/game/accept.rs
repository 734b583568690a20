use crate::prelude::*;
use crate::workflows::games::game_view::GameStatus;
use crate::workflows::games::{self, players};

pub fn endpoint() -> Function {
    Endpoint::post("/api/game/accept", Access::User, "Give an applicant a place in your game").command(decide)
}

async fn decide(tx: Tx, call: Call, GamePlayer { game_id, player_id }: GamePlayer) -> Result<GameStatus> {
    let mut game = games::hosted(&tx, &call, &game_id).await?;
    players::verified(&tx, &game.host_id).await?;
    if game.applicants.contains(&player_id) {
        games::require_welcome(&tx, &game, &player_id).await?;
    }
    games::change(&tx, &mut game, |game, outbox| game.accept(&player_id, outbox)).await?;
    GameStatus::of(&game, &call)
}
