use crate::prelude::*;
use crate::workflows::orchestration::sign_out;

pub fn endpoint() -> Function {
    Endpoint::post("/api/auth/sign-out", Access::User, "Sign one of your devices out").command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// This device, if left out.
    device_id: Option<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let bearer = call.bearer()?;
    sign_out::end(&tx, &bearer.user_id, input.device_id.as_ref().unwrap_or(&bearer.device_id)).await?;
    Ok(Empty {})
}
