use std::collections::BTreeMap;

use crate::prelude::*;
use crate::workflows::games;
use crate::workflows::games::game_view::GameStatus;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/game/record",
        Access::User,
        "Record or correct the results of a game that you played",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    game_id: Id,
    /// Frames or points, by `player_id`. Those left out stay as they are, and null clears one.
    scores: BTreeMap<Id, Option<u32>>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<GameStatus> {
    let user_id = call.user_id()?;
    let mut game = games::joined(&tx, &call, &input.game_id).await?;
    games::change(&tx, &mut game, |game, _| game.record(user_id, input.scores)).await?;
    GameStatus::of(&game, &call)
}
