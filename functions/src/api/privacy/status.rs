use crate::prelude::*;
use crate::workflows::accounts::agreements;

pub fn endpoint() -> Function {
    let summary = "See whether you have agreed to the privacy policy and terms as they now stand";
    Endpoint::get("/api/privacy/status", Access::User, summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct ConsentStatus {
    version: Id,
    agreed_at: Option<Timestamp>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<ConsentStatus> {
    let version = agreements::current(&tx).await?.version;
    let consent = tx.peek(items::consent(call.user_id()?, &version)).await?;
    Ok(ConsentStatus { version, agreed_at: consent.map(|consent| consent.agreed_at) })
}
