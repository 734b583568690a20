use nightdesk_domain::games::Relation;

use crate::prelude::*;
use crate::workflows::games::players;

pub fn endpoint() -> Function {
    let summary = "End a friendship, turn down a request, or take back your own";
    Endpoint::post("/api/friend/remove", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: PlayerInput) -> Result<Empty> {
    let relation = players::open_relation(&tx, call.user_id()?, &input.player_id).await?;
    players::save_relation(&tx, &Relation { friendship: None, ..relation })?;
    Ok(Empty {})
}
