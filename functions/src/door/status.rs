use crate::prelude::*;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::get("/api/door/status", Access::User, "See whether the lock has confirmed an unlock")
        .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    device_id: Id,
    command_id: Id,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct UnlockStatus {
    sent_at: Option<Instant>,
    /// Set once the door has opened.
    confirmed_at: Option<Instant>,
    /// If it is not confirmed by then, it never will be, and staff are told.
    expires_at: Instant,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<UnlockStatus> {
    let delivery = tx.require(items::delivery(&input.device_id, &input.command_id)).await?;
    visits::admitting(
        &tx,
        call.user_id()?,
        delivery.order_id.as_ref().ok_or_else(|| Refusal::not_found("command"))?,
    )
    .await?;
    Ok(UnlockStatus {
        sent_at: delivery.sent_at,
        confirmed_at: delivery.confirmed_at,
        expires_at: delivery.expires_at,
    })
}
