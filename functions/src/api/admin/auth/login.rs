use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::accounts::sessions::{self, Tokens};
use crate::workflows::accounts::{self};

pub fn endpoint() -> Function {
    Endpoint::post("/api/admin/auth/login", Access::Public, "Sign in as staff, with a password")
        .throttled(5)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    username: Id,
    password: String,
    /// Any id that the client makes once and keeps. The refresh token works only with it.
    device_id: Id,
}

async fn handle(call: Call, input: Input) -> Result<Tokens> {
    let app = &call.app;
    let identity = accounts::staff_identity(&input.username);
    let tries = &accounts::count_password_try(app, &identity.subject).await?;

    let user = accounts::find(&app.snapshot(), &identity).await?;
    let hash = user.as_ref().and_then(|user| user.password_hash.as_deref());
    require(accounts::password_matches(&input.password, hash), Reason::BadCredentials)?;

    let user_id = &user.ok_or(Reason::BadCredentials)?.user_id;
    let device_id = &input.device_id;
    let sign_in = |tx: Tx| async move {
        tx.delete(items::tries(tries));
        sessions::start(&tx, user_id, device_id)
    };
    Tokens::of(app, &app.commit(sign_in).await?).await
}
