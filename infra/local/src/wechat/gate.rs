//! What surrounds every WeChat Pay call: the merchant's signature, a queued fault, the reply's signature.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http::request::Parts;
use http::{HeaderValue, Method};

use super::account::Account;
use super::keys::SIGNATURE_TYPE;
use super::platform::media;
use super::wire::Refusal;
use super::{Call, Fault, KeyMode, Simulator};

const PROBE_SIGNATURE: &str = "WECHATPAY/SIGNTEST/abc==";
const MAX_BODY_BYTES: usize = media::MAX_FILE_BYTES + (1 << 20);

#[derive(Clone)]
pub struct Gate {
    pub simulator: Arc<Simulator>,
    pub callers: &'static [Account],
    pub call: Option<Call>,
}

pub async fn guard(
    State(Gate { simulator, callers, call }): State<Gate>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let (mut head, body) = request.into_parts();
    let body = to_bytes(body, MAX_BODY_BYTES).await.map_err(Refusal::bad_parameter)?;
    let account = authenticate(&simulator, &head, &body)?;
    if !callers.contains(&account) {
        return Err(Refusal::no_auth("this merchant number has not been granted the product"));
    }
    let fault = call.and_then(|call| simulator.faults.lock().begin(call));
    if let Some(Fault::Error { status, code }) = fault {
        return Err(Refusal::new(status, code, "simulated fault"));
    }
    head.extensions.insert(fault);
    head.extensions.insert(account);
    let response = next.run(Request::from_parts(head, Body::from(body))).await;
    if fault == Some(Fault::LoseReply) {
        return Err(Refusal::new(500, "SYSTEM_ERROR", "simulated loss of the reply"));
    }
    let status = response.status();
    let mut signed = simulator
        .sign_for(account, &to_bytes(response.into_body(), usize::MAX).await.map_err(anyhow::Error::new)?);
    if fault == Some(Fault::Probe) {
        signed.headers.insert("wechatpay-signature", HeaderValue::from_static(PROBE_SIGNATURE));
    }
    Ok((status, signed.headers, signed.body).into_response())
}

/// Whatever the key mode, the list is signed by a certificate in it.
pub async fn certificates(
    State(simulator): State<Arc<Simulator>>,
    head: Parts,
    body: Bytes,
) -> Result<Response, Refusal> {
    let account = authenticate(&simulator, &head, &body)?;
    let list = simulator.keys.read().certificate_list(account)?;
    let signed = simulator.sign_in_mode(account, KeyMode::Certificate, list.to_string().as_bytes());
    Ok((signed.headers, signed.body).into_response())
}

pub(super) fn authenticate(simulator: &Simulator, head: &Parts, body: &[u8]) -> Result<Account, Refusal> {
    let header =
        |name: &str| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let is_upload = head.uri.path() == media::PATH;
    let content_type = if is_upload { "multipart/form-data" } else { "application/json" };
    let is_typed = head.method == Method::GET || header("content-type").starts_with(content_type);
    if !is_typed || header("accept").is_empty() || header("user-agent").is_empty() {
        return Err(Refusal::invalid_request("Accept, User-Agent and the right Content-Type are required"));
    }
    // An upload's signature covers only its description.
    let body = if is_upload { media::part(body, "meta")? } else { body };

    let refuse = |reason: &str| Refusal::new(401, "SIGN_ERROR", reason);
    let pairs: HashMap<&str, &str> = match header("authorization").split_once(' ') {
        Some((SIGNATURE_TYPE, pairs)) => pairs.split(',').filter_map(quoted_pair).collect(),
        _ => return Err(refuse("Authorization is missing or of another scheme")),
    };
    let field = |name| pairs.get(name).copied().ok_or_else(|| refuse(&format!("Authorization lacks {name}")));
    let caller = (field("mchid")?, field("serial_no")?);
    let account = Account::BOTH.into_iter().find(|account| (account.id(), account.serial()) == caller);
    let account = account.ok_or_else(|| refuse("unknown merchant or certificate serial"))?;
    let timestamp = field("timestamp")?;
    if !timestamp.parse::<i64>().is_ok_and(|sent| sent.abs_diff(simulator.clock.now().timestamp()) <= 300) {
        return Err(refuse("the timestamp is more than five minutes off"));
    }
    let target = head.uri.path_and_query().map_or("", |target| target.as_str());
    let preamble = format!("{}\n{target}\n{timestamp}\n{}\n", head.method, field("nonce_str")?);
    let message = [preamble.as_bytes(), body, b"\n"].concat();
    if !simulator.keys.read().merchant_signed(&message, field("signature")?) {
        return Err(refuse("the signature is wrong"));
    }
    Ok(account)
}

fn quoted_pair(pair: &str) -> Option<(&str, &str)> {
    pair.trim().strip_suffix('"')?.split_once("=\"")
}
