//! Access tokens, subscription messages, template messages and the content check.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use chrono::TimeDelta;
use nightdesk_domain::Timestamp;
use nightdesk_gateways::push::{Template, Templates};
use nightdesk_gateways::wechat::WechatTemplates;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::{Value, json};

use super::keys::{MINI_PROGRAM_ID, OFFICIAL_ACCOUNT_ID};
use super::{Simulator, message_values};
use crate::post_box::PostBox;

/// Faults are `errcode`s.
#[derive(Default)]
pub struct Messages {
    pub token_requests: PostBox<i64>,
    pub subscription: PostBox<i64>,
    pub official_account: PostBox<i64>,
    pub content_checks: PostBox<i64>,
    /// Uploads of shipping information, but not queries.
    pub shipping: PostBox<i64>,
    pub codes: PostBox<i64>,
    /// Each app's token, and when it expires.
    tokens: Mutex<HashMap<String, (String, Timestamp)>>,
}

pub fn templates() -> WechatTemplates {
    let approved = |prefix: &str| {
        let fields: [(&str, &[(&str, &str)]); 5] = [
            ("payment_received", &[("amount1", "amount"), ("thing2", "text")]),
            ("visit_ending", &[("thing1", "place"), ("time2", "ends")]),
            ("checkout_coming", &[("thing1", "place"), ("time2", "checkout")]),
            ("overtime_billed", &[("thing1", "place"), ("time2", "from")]),
            ("emergency_code", &[("thing1", "place"), ("character_string2", "code")]),
        ];
        let templates = fields.map(|(name, fields)| {
            let fields = fields.iter().map(|&(field, value)| (field.to_owned(), value.to_owned())).collect();
            (name.to_owned(), Template { id: format!("{prefix}-{name}"), fields, link: None })
        });
        Templates(templates.into())
    };
    WechatTemplates { subscription: approved("mini"), official_account: approved("official") }
}

#[derive(Deserialize)]
pub struct TokenRequest {
    grant_type: String,
    appid: String,
    secret: String,
}

pub async fn stable_token(
    State(simulator): State<Arc<Simulator>>,
    Json(request): Json<TokenRequest>,
) -> Json<Value> {
    let messages = &simulator.messages;
    let now = simulator.clock.now();
    if let Some(errcode) = messages.token_requests.begin() {
        return answer(errcode);
    }
    if request.grant_type != "client_credential" {
        return answer(40002);
    }
    if request.secret != simulator.keys.read().app_secret {
        return answer(40125);
    }
    let mut tokens = messages.tokens.lock();
    // A token is renewed five minutes early.
    tokens.retain(|app_id, (_, expires_at)| {
        *app_id != request.appid || now + TimeDelta::minutes(5) < *expires_at
    });
    let fresh = || (uuid::Uuid::new_v4().to_string(), now + TimeDelta::hours(2));
    let (token, expires_at) = tokens.entry(request.appid).or_insert_with(fresh);
    Json(json!({"access_token": token, "expires_in": (*expires_at - now).num_seconds()}))
}

#[derive(Deserialize)]
pub struct Token {
    access_token: String,
}

pub async fn send_subscription(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    Json(message): Json<Value>,
) -> Json<Value> {
    let refusal = refusal(&simulator, MINI_PROGRAM_ID, &token, &templates().subscription, &message);
    deliver(&simulator.messages.subscription, refusal, message)
}

pub async fn send_template(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    Json(message): Json<Value>,
) -> Json<Value> {
    let refusal = refusal(&simulator, OFFICIAL_ACCOUNT_ID, &token, &templates().official_account, &message);
    deliver(&simulator.messages.official_account, refusal, message)
}

/// Text passes unless it holds `[risky]` or `[review]`.
pub async fn check_content(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    Json(check): Json<Value>,
) -> Json<Value> {
    let content = check["content"].as_str().unwrap_or_default();
    let suggest = ["risky", "review"].into_iter().find(|mark| content.contains(&format!("[{mark}]")));
    let is_whole = check["version"] == 2 && check["scene"].is_u64() && check["openid"].is_string();
    let refusal = token_refusal(&simulator, MINI_PROGRAM_ID, &token)
        .or((!is_whole || content.is_empty()).then_some(47001));
    let mut reply = deliver(&simulator.messages.content_checks, refusal, check);
    if reply["errcode"] == 0 {
        reply["result"] = json!({"suggest": suggest.unwrap_or("pass")});
    }
    reply
}

pub(super) fn token_refusal(simulator: &Simulator, app_id: &str, token: &Token) -> Option<i64> {
    match simulator.messages.tokens.lock().get(app_id) {
        Some((current, expires_at)) if *current == token.access_token => {
            (*expires_at <= simulator.clock.now()).then_some(42001)
        }
        _ => Some(40001),
    }
}

fn deliver(post_box: &PostBox<i64>, refusal: Option<i64>, message: Value) -> Json<Value> {
    let errcode = post_box.begin().or(refusal);
    if errcode.is_none() {
        post_box.keep(message);
    }
    answer(errcode.unwrap_or(0))
}

fn refusal(
    simulator: &Simulator,
    app_id: &str,
    token: &Token,
    approved: &Templates,
    message: &Value,
) -> Option<i64> {
    if let Some(errcode) = token_refusal(simulator, app_id, token) {
        return Some(errcode);
    }
    if message["touser"].as_str().is_none_or(str::is_empty) {
        return Some(40003);
    }
    let Some(template) = approved.0.values().find(|template| message["template_id"] == template.id) else {
        return Some(40037);
    };
    let fits = |field: &String| {
        message["data"][field]["value"].as_str().is_some_and(|value| message_values::fits(field, value))
    };
    let sent = message["data"].as_object().into_iter().flat_map(|data| data.keys());
    (!template.fields.keys().chain(sent).all(fits)).then_some(47003)
}

pub(super) fn answer(errcode: i64) -> Json<Value> {
    Json(json!({"errcode": errcode, "errmsg": if errcode == 0 { "ok" } else { "refused" }}))
}
