use nightdesk_domain::classes::Pass;

use crate::prelude::*;
use crate::workflows::classes::passes;

pub fn endpoint() -> Function {
    Endpoint::get("/api/pass/balance", Access::User, "See your class credits and the passes that hold them")
        .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Credits {
    /// On passes that are neither frozen nor out of date.
    credits: u32,
    passes: Vec<Pass>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Credits> {
    let member = passes::member(&tx, call.user_id()?).await?;
    Ok(Credits { credits: member.credits(tx.now()), passes: member.passes })
}
