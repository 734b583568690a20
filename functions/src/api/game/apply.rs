use crate::prelude::*;
use crate::workflows::games::game_view::GameStatus;
use crate::workflows::games::{self, players};

pub fn endpoint() -> Function {
    Endpoint::post("/api/game/apply", Access::User, "Ask for a place in a game, or take up an invitation")
        .in_business(Business::Partners)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: GameInput) -> Result<GameStatus> {
    let mut game = games::visible(&tx, &call, &input.game_id).await?;
    games::apply(&tx, &mut game, &players::verified(&tx, call.user_id()?).await?).await?;
    GameStatus::of(&game, &call)
}
