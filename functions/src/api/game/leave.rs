use crate::prelude::*;
use crate::workflows::games;
use crate::workflows::games::game_view::GameStatus;

pub fn endpoint() -> Function {
    Endpoint::post("/api/game/leave", Access::User, "Give up your place, application or invitation")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: GameInput) -> Result<GameStatus> {
    let user_id = call.user_id()?;
    let mut game = games::visible(&tx, &call, &input.game_id).await?;
    if game.place_of(user_id).is_some() {
        games::unconfirm(&tx, &game, user_id).await?;
    }
    games::change(&tx, &mut game, |game, outbox| game.leave(user_id, outbox)).await?;
    GameStatus::of(&game, &call)
}
