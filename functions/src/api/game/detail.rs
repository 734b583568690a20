use crate::prelude::*;
use crate::workflows::games;
use crate::workflows::games::game_view::GameView;

pub fn endpoint() -> Function {
    Endpoint::get("/api/game/detail", Access::User, "A game with its players").query(read)
}

async fn read(tx: Tx, call: Call, input: GameInput) -> Result<GameView> {
    let mut game = games::visible(&tx, &call, &input.game_id).await?;
    games::change(&tx, &mut game, |_, _| Ok(())).await?;
    GameView::of(&tx, &call, &game).await
}
