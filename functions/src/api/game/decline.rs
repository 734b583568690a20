use crate::prelude::*;
use crate::workflows::games;
use crate::workflows::games::game_view::GameStatus;

pub fn endpoint() -> Function {
    let summary = "Turn down an applicant, or take back an invitation or a place";
    Endpoint::post("/api/game/decline", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, GamePlayer { game_id, player_id }: GamePlayer) -> Result<GameStatus> {
    let mut game = games::hosted(&tx, &call, &game_id).await?;
    games::unconfirm(&tx, &game, &player_id).await?;
    games::change(&tx, &mut game, |game, outbox| game.decline(&player_id, outbox)).await?;
    GameStatus::of(&game, &call)
}
