use nightdesk_domain::games::RealName;

use crate::prelude::*;
use crate::workflows::games::real_names;

pub fn endpoint() -> Function {
    let summary = "Give or change the verdict on a user's real name. Only the verdict is kept";
    Endpoint::post("/api/admin/real-name/review", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    user_id: Id,
    approve: bool,
    /// The `review.asked_at` that you saw. If they have applied again since, this is refused.
    asked_at: Option<Moment>,
    /// The user sees it. It is kept out of the audit log, since it may name them.
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    if input.asked_at.is_some() {
        tx.require(items::real_name(&input.user_id)).await?.review.require_as_read(input.asked_at)?;
    }
    real_names::decide(&tx, RealName::decided(&input.user_id, input.approve, Some(input.reason), tx.now()))
        .await?;
    call.audit(&tx, None, &input.user_id, None)?;
    Ok(Empty {})
}
