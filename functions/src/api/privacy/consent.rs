use crate::prelude::*;
use crate::workflows::accounts::agreements;

pub fn endpoint() -> Function {
    let summary = "Agree to the privacy policy and terms";
    Endpoint::post("/api/privacy/consent", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// That of the documents which you were shown.
    version: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let agreement = agreements::current(&tx).await?;
    if input.version != agreement.version {
        let cause = phrase!(
            "The policy or terms have changed. Please read them again.",
            "隐私政策或用户协议已更新，请重新阅读。"
        );
        return Err(Reason::StaleRevision.saying(cause).into());
    }
    agreements::agree(&tx, call.user_id()?, &agreement).await.map(|()| Empty {})
}
