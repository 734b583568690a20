use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts::sms_codes;

pub fn endpoint() -> Function {
    Endpoint::post("/api/auth/sms-code", Access::Public, "Send a code to a phone, to sign in or to link it")
        .with_capability(Capability::Messengers)
        .throttled(5)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    phone: Phone,
}

#[derive(Serialize, JsonSchema)]
struct CodeSent {
    expires_at: Timestamp,
}

async fn handle(call: Call, input: Input) -> Result<CodeSent> {
    Ok(CodeSent { expires_at: sms_codes::send(&call, &input.phone).await? })
}
