use nightdesk_domain::games::Relation;

use crate::prelude::*;
use crate::workflows::games::players;

pub fn endpoint() -> Function {
    Endpoint::post("/api/partner/unblock", Access::User, "Lift your block. One that they have set stays")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: PlayerInput) -> Result<Empty> {
    let relation = players::relation(&tx, call.user_id()?, &input.player_id).await?;
    players::save_relation(&tx, &Relation { blocks: false, ..relation })?;
    Ok(Empty {})
}
