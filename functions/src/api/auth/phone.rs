use nightdesk_domain::accounts::user::Session;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts::sessions::Tokens;
use crate::workflows::accounts::sms_codes;
use crate::workflows::orchestration::sign_in;

pub fn endpoint() -> Function {
    Endpoint::post("/api/auth/phone", Access::Public, "Sign in with a code that was sent by SMS")
        .throttled(20)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    phone: Phone,
    code: Text<16>,
    /// Any id that the client makes once and keeps. The refresh token works only with it.
    device_id: Id,
}

async fn handle(call: Call, input: Input) -> Result<Tokens> {
    let session = call.command(|tx| decide(tx, &call, &input)).await?;
    Tokens::of(&call.app, &session.ok_or_else(sms_codes::wrong_code)?).await
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<Option<Session>> {
    match sms_codes::redeem(&tx, &call.app.signer().await?, &input.phone, &input.code).await? {
        Some(proof) => sign_in::admit(tx, call, &proof, &input.device_id).await.map(Some),
        None => Ok(None),
    }
}
