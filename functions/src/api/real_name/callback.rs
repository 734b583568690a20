use aws_lc_rs::hmac;
use chrono::TimeDelta;
use nightdesk_domain::games::RealName;
use nightdesk_domain::language::Language;
use nightdesk_domain::refusal::require;
use serde_json::{Value, json};

use crate::prelude::*;
use crate::runtime::call::parse;
use crate::runtime::http::{MAX_BODY_BYTES, Request, envelope};
use crate::workflows::games::real_names::{self, REFERENCE};

const FRESH_FOR: TimeDelta = TimeDelta::minutes(5);

pub fn endpoint() -> Function {
    Endpoint::post("/api/real-name/callback", Access::Signed, "Take a verifier's verdict on a real name")
        .with_capability(Capability::Tokens)
        .raw(|app, request| async move { envelope(take(&app, &request).await, Language::En) })
}

/// Whatever else a verifier sends is ignored, and so never stored.
#[derive(Deserialize)]
struct Input {
    reference: Text<256>,
    verified: bool,
    at: Moment,
}

async fn take(app: &App, request: &Request) -> Result<Value> {
    let body: &[u8] = request.body();
    require(body.len() <= MAX_BODY_BYTES, Reason::TooLarge)?;
    let verifier = app.store.get(items::verifier()).await?.ok_or(Reason::NotSignedIn)?;
    let key =
        hmac::Key::new(hmac::HMAC_SHA256, real_names::signing_key(app, &verifier.key_id).await?.as_bytes());
    let signature = request.headers().get("x-signature").and_then(|value| hex::decode(value).ok());
    hmac::verify(&key, body, &signature.ok_or(Reason::NotSignedIn)?).map_err(|_| Reason::BadCredentials)?;

    let Input { reference, verified, at: Moment(at) } = parse(request.method(), "", body)?;
    if (app.now() - at).abs() > FRESH_FOR {
        return Err(Refusal::invalid(
            "at",
            phrase!("must be within 5 minutes of now", "须在当前时间前后 5 分钟内"),
        )
        .into());
    }
    let [user_id] = &app.signer().await?.unseal(REFERENCE, &reference).ok_or(Reason::BadCode)?;
    app.commit(|tx| async move {
        // A callback that is late or repeated must not undo a later verdict.
        let known = tx.get(items::real_name(user_id)).await?;
        if known.is_some_and(|known| known.claim.is_none() && at <= known.review.asked_at) {
            return Ok(());
        }
        real_names::decide(&tx, RealName::decided(user_id, verified, None, at)).await
    })
    .await?;
    Ok(json!({}))
}
