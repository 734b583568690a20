use nightdesk_domain::user::{Identity, Platform};
use nightdesk_gateways::identity::SignInError;

use crate::prelude::*;
use crate::workflows::sessions::Tokens;
use crate::workflows::{accounts, sessions};

pub fn endpoint() -> Function {
    Endpoint::post("/api/auth/mini-program", Access::Public, "Sign in from the WeChat mini-program")
        .touching(Touch::Wechat)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// From `wx.login`.
    code: Text<256>,
    /// Any id that the client makes once and keeps. The refresh token works only with it.
    device_id: Id,
}

async fn handle(call: Call, input: Input) -> Result<Tokens> {
    let found =
        call.app.wechat()?.identities.mini_program_identity(&input.code).await.map_err(
            |error| match error {
                SignInError::BadCode => Reason::BadCredentials.into(),
                SignInError::RateLimited => Reason::RateLimited.into(),
                SignInError::Unavailable(cause) => unavailable(cause),
            },
        )?;
    let identity = &Identity { platform: Platform::MiniProgram, subject: found.open_id };
    let (language, device_id) = (call.language, &input.device_id);
    let sign_in = |tx: Tx| async move {
        let user = accounts::find_or_create(&tx, identity, language).await?;
        sessions::start(&tx, &user.user_id, device_id)
    };
    Tokens::of(&call.app, &call.app.commit(sign_in).await?).await
}
