use crate::prelude::*;
use crate::workflows::visits;
use crate::workflows::visits::doors::DoorCode;

pub fn endpoint() -> Function {
    Endpoint::get("/api/door/code", Access::User, "Get a fresh single-use code for the lock to scan")
        .throttled(1000)
        .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct FreshCode {
    /// Show it as a QR code.
    code: String,
    expires_at: Timestamp,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<FreshCode> {
    let mut visit = visits::admitting(&tx, call.user_id()?, &input.order_id).await?;
    visits::catch_up(&tx, &mut visit).await?;
    let code = DoorCode {
        order_id: input.order_id,
        user_id: call.user_id()?.clone(),
        code_id: tx.new_id(),
        expires_at: visit.door_code_expiry(tx.now())?,
    };
    Ok(FreshCode { code: code.seal(&call.app.signer().await?), expires_at: code.expires_at })
}
