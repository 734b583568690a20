//! Sign-in, where the code names the person.

use std::sync::Arc;

use aws_lc_rs::digest::{SHA256, digest};
use axum::Json;
use axum::extract::{Query, State};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Simulator;
use super::keys::{APP_ID, MINI_PROGRAM_ID, OFFICIAL_ACCOUNT_ID};
use super::messages::{Token, token_refusal};
use super::records::Filed;
use super::wire::Refusal;

/// The mini-program open id that the codes `<name>` and `<name>:<anything>` sign in.
pub fn open_id_for(name: &str) -> String {
    format!("o{:.27}", hex::encode(digest(&SHA256, name.as_bytes())))
}

/// An open id that a sign-in gave out, which means nothing to any other app.
#[derive(Serialize, Deserialize)]
pub struct IssuedOpenId {
    open_id: String,
    pub app_id: String,
}

impl Filed for IssuedOpenId {
    const KIND: &str = "open id";

    fn key(&self) -> &str {
        &self.open_id
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Exchange {
    appid: String,
    secret: String,
    js_code: String,
    code: String,
    grant_type: String,
}

pub async fn exchange_code(
    State(simulator): State<Arc<Simulator>>,
    Query(exchange): Query<Exchange>,
) -> Result<Json<Value>, Refusal> {
    let session = json!({"session_key": BASE64_STANDARD.encode(uuid::Uuid::new_v4())});
    answer(&simulator, &exchange, &exchange.js_code, &[MINI_PROGRAM_ID], session)
}

/// A name that starts with `base` was asked only for `snsapi_base`, and one that starts with `snapshot` is
/// the dummy that WeChat shows a page to before the person has agreed.
pub async fn exchange_oauth_code(
    State(simulator): State<Arc<Simulator>>,
    Query(exchange): Query<Exchange>,
) -> Result<Json<Value>, Refusal> {
    let scope = if exchange.code.starts_with("base") { "snsapi_base" } else { "snsapi_userinfo" };
    let mut grant =
        json!({"access_token": uuid::Uuid::new_v4().to_string(), "expires_in": 7200, "scope": scope});
    if exchange.code.starts_with("snapshot") {
        grant["is_snapshotuser"] = json!(1);
    }
    answer(&simulator, &exchange, &exchange.code, &[OFFICIAL_ACCOUNT_ID, APP_ID], grant)
}

/// A bare name can be used again and again, for convenience. With a suffix it works once, like a real code.
fn answer(
    simulator: &Simulator,
    exchange: &Exchange,
    code: &str,
    app_ids: &[&str],
    mut reply: Value,
) -> Result<Json<Value>, Refusal> {
    let name = code.split(':').next().unwrap_or_default();
    let (errcode, errmsg) = if !app_ids.contains(&exchange.appid.as_str()) {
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
        // Each app knows a person by another open id.
        let open_id = match exchange.appid.as_str() {
            MINI_PROGRAM_ID => open_id_for(name),
            app_id => open_id_for(&format!("{app_id}:{name}")),
        };
        reply["openid"] = json!(open_id);
        simulator.records.lock().put(&IssuedOpenId { open_id, app_id: exchange.appid.clone() })?;
        if !name.starts_with("unbound") && reply["scope"] != "snsapi_base" {
            reply["unionid"] = json!(open_id_for(&format!("union:{name}")));
        }
        return Ok(Json(reply));
    };
    Ok(Json(json!({ "errcode": errcode, "errmsg": errmsg })))
}

/// The phone button's code is `<number>:<anything>`, and works once. A foreign number is `<country>-<number>`.
pub async fn phone_number(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    Json(request): Json<Value>,
) -> Result<Json<Value>, Refusal> {
    if let Some(errcode) = token_refusal(&simulator, MINI_PROGRAM_ID, &token) {
        return Ok(Json(json!({"errcode": errcode, "errmsg": "invalid credential"})));
    }
    let code = request["code"].as_str().unwrap_or_default();
    let number = code.split_once(':').map_or("", |(number, _)| number);
    let (country, number) = number.split_once('-').unwrap_or(("86", number));
    if number.parse::<u64>().is_err() || !simulator.records.lock().use_code(code)? {
        return Ok(Json(json!({"errcode": 40029, "errmsg": "invalid code"})));
    }
    let shown = if country == "86" { number.to_owned() } else { format!("+{country}{number}") };
    let watermark = json!({"appid": MINI_PROGRAM_ID, "timestamp": simulator.clock.now().timestamp()});
    let info = json!({"phoneNumber": shown, "purePhoneNumber": number, "countryCode": country, "watermark": watermark});
    Ok(Json(json!({"errcode": 0, "errmsg": "ok", "phone_info": info})))
}
