use crate::prelude::*;
use crate::workflows::games::game_view::GameStatus;
use crate::workflows::games::{self, players};
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Confirm that you attend. The doors open for you, and you agree to a share of the fee";
    Endpoint::post("/api/game/confirm", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: GameInput) -> Result<GameStatus> {
    let user_id = call.user_id()?;
    let mut game = games::joined(&tx, &call, &input.game_id).await?;
    if *user_id != game.host_id {
        players::open_relation(&tx, user_id, &game.host_id).await?;
    }
    let has_changed = games::change(&tx, &mut game, |game, _| game.confirm(user_id)).await?;
    if has_changed && let Some(mut visit) = games::table(&tx, &game).await? {
        visits::add_guest(&tx, &mut visit, user_id).await?;
    }
    GameStatus::of(&game, &call)
}
