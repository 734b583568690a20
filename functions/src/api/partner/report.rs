use nightdesk_domain::cases::complaint::Grievance;

use crate::prelude::*;
use crate::workflows::cases::complaints::{self, Lodged};
use crate::workflows::games::players;

pub fn endpoint() -> Function {
    let summary = "Report a player to the platform's staff. A block, by either of you, does not stop this";
    Endpoint::post("/api/partner/report", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    player_id: Id,
    /// Where it happened.
    game_id: Option<Id>,
    text: Note,
}

async fn decide(tx: Tx, call: Call, Input { player_id, game_id, text }: Input) -> Result<Lodged> {
    players::relation(&tx, call.user_id()?, &player_id).await?;
    if let Some(game_id) = &game_id {
        tx.peek_required(items::game(game_id)).await?;
    }
    complaints::lodge(&tx, &call, Grievance::Player { player_id, game_id }, None, text).await
}
