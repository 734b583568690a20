//! Mini-program sign-in, where the code names the person.

use std::sync::Arc;

use aws_lc_rs::digest::{SHA256, digest};
use axum::Json;
use axum::extract::{Query, State};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Simulator;
use super::keys::MINI_PROGRAM_ID;
use super::wire::Refusal;

/// The open id that the codes `<name>` and `<name>:<anything>` sign in.
pub fn open_id_for(name: &str) -> String {
    format!("o{:.27}", hex::encode(digest(&SHA256, name.as_bytes())))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Exchange {
    appid: String,
    secret: String,
    js_code: String,
    grant_type: String,
}

/// A bare name can be used again and again, for convenience. With a suffix it works once, like a real code.
pub async fn exchange_code(
    State(simulator): State<Arc<Simulator>>,
    Query(exchange): Query<Exchange>,
) -> Result<Json<Value>, Refusal> {
    let code = exchange.js_code.as_str();
    let name = code.split(':').next().unwrap_or_default();
    let (errcode, errmsg) = if exchange.appid != MINI_PROGRAM_ID {
        (40013, "invalid appid")
    } else if exchange.secret != simulator.keys.read().app_secret {
        (40125, "invalid appsecret")
    } else if exchange.grant_type != "authorization_code" {
        (40002, "invalid grant_type")
    } else if name.is_empty() || name.starts_with("bad") {
        (40029, "invalid code")
    } else if name != code && !simulator.records.lock().use_code(code)? {
        (40163, "code been used")
    } else {
        let session_key = BASE64_STANDARD.encode(uuid::Uuid::new_v4());
        return Ok(Json(json!({ "openid": open_id_for(name), "session_key": session_key })));
    };
    Ok(Json(json!({ "errcode": errcode, "errmsg": errmsg })))
}
