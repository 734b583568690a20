use nightdesk_domain::effects::Action;

use crate::prelude::*;
use crate::workflows::{accounts, effects};

pub fn endpoint() -> Function {
    let summary =
        "Say that you have accepted a transfer, so that it is recorded and any next one is offered at once";
    Endpoint::post("/api/wallet/check-payout", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    statement_id: Id,
}

async fn decide(tx: Tx, call: Call, Input { statement_id }: Input) -> Result<Empty> {
    let payout = tx.peek_required(items::statement(&statement_id)).await?.payout;
    let not_yours = || Refusal::not_found("statement");
    let recipient_id =
        payout.as_ref().and_then(|payout| payout.recipient_id.as_ref()).ok_or_else(not_yours)?;
    if accounts::current_id(&tx, recipient_id).await? != *call.user_id()? {
        return Err(not_yours().into());
    }
    if payout.is_some_and(|payout| payout.is_open()) {
        effects::schedule(&tx, Action::SendPayout { statement_id }, tx.now())?;
    }
    Ok(Empty {})
}
