//! Conventions that every WeChat Pay call shares: errors, strict JSON, field limits, times and ids.

use std::ops::RangeInclusive;

use axum::Json;
use axum::extract::{FromRequestParts, Query};
use axum::response::{IntoResponse, Response};
use chrono::{FixedOffset, SecondsFormat};
use http::StatusCode;
use http::request::Parts;
use nightdesk_domain::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uuid::Uuid;

pub type Reply = Result<Json<Value>, Refusal>;

pub struct Refusal {
    status: u16,
    code: &'static str,
    message: String,
}

impl Refusal {
    pub fn new(status: u16, code: &'static str, message: impl ToString) -> Self {
        Self { status, code, message: message.to_string() }
    }

    pub fn bad_parameter(message: impl ToString) -> Self {
        Self::new(400, "PARAM_ERROR", message)
    }

    pub fn invalid_request(message: &str) -> Self {
        Self::new(400, "INVALID_REQUEST", message)
    }

    pub fn no_auth(message: &str) -> Self {
        Self::new(403, "NO_AUTH", message)
    }

    pub fn not_enough(message: &str) -> Self {
        Self::new(403, "NOT_ENOUGH", message)
    }

    pub fn missing(what: &str) -> Self {
        Self::new(404, "RESOURCE_NOT_EXISTS", format!("no such {what}"))
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self::new(500, "SYSTEM_ERROR", format!("{error:#}"))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        (status, Json(json!({ "code": self.code, "message": self.message }))).into_response()
    }
}

/// A query string, refused as WeChat Pay would refuse it.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Query::try_from_uri(&head.uri).map(|Query(params)| Self(params)).map_err(Refusal::bad_parameter)
    }
}

/// Refuses nulls and four-byte UTF-8 anywhere. Refusing unknown fields is up to `T`.
pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    let value: Value = serde_json::from_slice(body).map_err(Refusal::bad_parameter)?;
    require(!holds(&value, Value::is_null), "absent fields must be left out, not null")?;
    let is_too_wide =
        |leaf: &Value| leaf.as_str().is_some_and(|text| text.chars().any(|char| char.len_utf8() > 3));
    require(!holds(&value, is_too_wide), "characters of four bytes in UTF-8 are not supported")?;
    serde_json::from_value(value).map_err(Refusal::bad_parameter)
}

fn holds(value: &Value, is_sought: fn(&Value) -> bool) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| holds(item, is_sought)),
        Value::Object(fields) => fields.values().any(|field| holds(field, is_sought)),
        leaf => is_sought(leaf),
    }
}

/// WeChat Pay sends no nulls either.
pub fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

pub fn require(holds: bool, rule: impl ToString) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::bad_parameter(rule)) }
}

/// For a request that is well formed, but that the records may rule out.
pub fn allow(holds: bool, problem: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::invalid_request(problem)) }
}

/// Counts bytes, the stricter reading of the limits.
pub fn check_length(field: &str, value: Option<&str>, bytes: RangeInclusive<usize>) -> Result<(), Refusal> {
    require(
        value.is_none_or(|value| bytes.contains(&value.len())),
        format_args!("{field} takes {bytes:?} bytes"),
    )
}

pub fn check_alphabet(field: &str, value: &str, punctuation: &str) -> Result<(), Refusal> {
    let allowed = value.chars().all(|char| char.is_ascii_alphanumeric() || punctuation.contains(char));
    require(allowed, format_args!("{field} takes letters, digits and {punctuation}"))
}

/// Unlike WeChat Pay, this allows plain HTTP and private hosts, since everything here is local.
pub fn check_notify_url(url: &str) -> Result<(), Refusal> {
    check_length("notify_url", Some(url), 1..=255)?;
    let usable = reqwest::Url::parse(url).is_ok_and(|url| {
        matches!(url.scheme(), "http" | "https") && url.path() != "/" && url.query().is_none()
    });
    require(usable, "notify_url must be a URL with a path and no query string")
}

pub fn time(instant: Timestamp) -> String {
    const BEIJING: FixedOffset = FixedOffset::east_opt(8 * 3600).unwrap();
    instant.with_timezone(&BEIJING).to_rfc3339_opts(SecondsFormat::Secs, false)
}

/// 32 characters.
pub fn random_hex() -> String {
    Uuid::new_v4().simple().to_string()
}

pub fn numeric_id(prefix: &str) -> String {
    format!("{prefix}{:024}", Uuid::new_v4().as_u128() % 10u128.pow(24))
}
