use crate::prelude::*;
use crate::workflows::orchestration::concessions;
use crate::workflows::wallet::stored_value::MemberBalance;

pub fn endpoint() -> Function {
    let summary = "Record that a member's stored value is paid back by hand. Its whole bonus is forfeited";
    Endpoint::post("/api/admin/member/pay-back", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    /// At most the `most_pay_back_fen` of `member/detail`.
    amount_fen: Fen,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<MemberBalance> {
    concessions::pay_back(&tx, &call, &input.venue_id, &input.user_id, input.amount_fen, input.reason).await
}
