use crate::prelude::*;
use crate::workflows::classes::rosters::CheckInCode;

pub fn endpoint() -> Function {
    let summary = "Get the QR code that a terminal or a coach scans to check you in";
    Endpoint::get("/api/class/check-in-code", Access::User, summary).query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct CheckInPass {
    code: String,
    expires_at: Timestamp,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<CheckInPass> {
    let expires_at = tx.now() + CheckInCode::LIFE;
    Ok(CheckInPass {
        code: CheckInCode::seal(&call.app.signer().await?, call.user_id()?, expires_at),
        expires_at,
    })
}
