use crate::prelude::*;
use crate::workflows::games::players;

pub fn endpoint() -> Function {
    let summary = "Hide yourself and another player from each other, and end any friendship";
    Endpoint::post("/api/partner/block", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: PlayerInput) -> Result<Empty> {
    let mut relation = players::relation(&tx, call.user_id()?, &input.player_id).await?;
    relation.block();
    players::save_relation(&tx, &relation)?;
    Ok(Empty {})
}
