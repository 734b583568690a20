use nightdesk_domain::venues::closure::{Closure, ClosureChoice};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::orchestration::closures;

pub fn endpoint() -> Function {
    let summary = "Stop showing a coach and selling their training";
    Endpoint::post("/api/admin/coach/remove", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    coach_id: Id,
    /// See `venue/preview-closure`.
    affected: Option<ClosureChoice>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    tx.require(items::coach(&input.venue_id, &input.coach_id)).await?;
    tx.delete(items::coach(&input.venue_id, &input.coach_id));
    closures::begin(
        &tx,
        &input.venue_id,
        Closure::CoachLeft { coach_id: input.coach_id.clone() },
        input.affected,
    )?;
    call.audit(&tx, Some(&scope), &input.coach_id, None)?;
    Ok(Empty {})
}
