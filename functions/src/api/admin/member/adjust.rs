use crate::prelude::*;
use crate::workflows::orchestration::concessions;
use crate::workflows::wallet::stored_value::MemberBalance;

pub fn endpoint() -> Function {
    let summary = "Raise or lower a member's stored value, at the merchant's cost";
    Endpoint::post("/api/admin/member/adjust", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    #[serde(default)]
    paid_change_fen: Fen,
    #[serde(default)]
    bonus_change_fen: Fen,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<MemberBalance> {
    concessions::adjust(
        &tx,
        &call,
        &input.venue_id,
        &input.user_id,
        [input.paid_change_fen, input.bonus_change_fen],
        input.reason,
    )
    .await
}
