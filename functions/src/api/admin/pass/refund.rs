use crate::prelude::*;
use crate::workflows::orchestration::concessions::{self, PassRefund};

pub fn endpoint() -> Function {
    let summary = "Take back the credits that are left on a pass, and refund their share of its price";
    Endpoint::post("/api/admin/pass/refund", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    pass_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<PassRefund> {
    concessions::refund_pass(&tx, &call, &input.venue_id, &input.user_id, &input.pass_id, input.reason).await
}
