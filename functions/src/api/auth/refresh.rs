use nightdesk_domain::accounts::user::Session;

use crate::prelude::*;
use crate::workflows::accounts::sessions::{RefreshToken, Tokens};
use crate::workflows::orchestration::sign_out;

pub fn endpoint() -> Function {
    let summary = "Trade a refresh token for new tokens. Send an Idempotency-Key, so that a retry is not taken for theft";
    Endpoint::post("/api/auth/refresh", Access::Public, summary).handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    refresh_token: Text<256>,
    device_id: Id,
}

async fn handle(call: Call, input: Input) -> Result<Tokens> {
    let token =
        RefreshToken::read(&call.app.signer().await?, &input.refresh_token).ok_or(Reason::BadCredentials)?;
    let session = call.command_for(Some(&token.user_id), |tx| rotate(tx, &token, &input.device_id)).await?;
    Tokens::of(&call.app, &session.ok_or(Reason::SignedOut)?).await
}

/// `None` if the token was spent: one of its two holders stole it, so the device is signed out.
async fn rotate(tx: Tx, token: &RefreshToken, device_id: &Id) -> Result<Option<Session>> {
    let session = tx.get(items::session(&token.user_id, device_id)).await?;
    let session =
        session.filter(|session| session.session_id == token.session_id && tx.now() < session.expires_at);
    let session = session.ok_or(Reason::SignedOut)?;
    if session.generation != token.generation {
        sign_out::end(&tx, &token.user_id, device_id).await?;
        return Ok(None);
    }
    let session =
        Session { generation: session.generation + 1, expires_at: tx.now() + Session::IDLE_LIFE, ..session };
    tx.put(&session)?;
    Ok(Some(session))
}
