use nightdesk_domain::games::Player;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Suspend a player from playing partners, or let them back. Their orders are untouched";
    Endpoint::post("/api/admin/partner/suspend", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    player_id: Id,
    suspended: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    tx.put(&Player { is_suspended: input.suspended, ..tx.require(items::player(&input.player_id)).await? })?;
    call.audit(&tx, None, &input.player_id, Some(input.reason))?;
    Ok(Empty {})
}
