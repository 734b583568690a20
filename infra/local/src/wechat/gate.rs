//! What surrounds every WeChat Pay call: the merchant's signature, a queued fault, the reply's signature.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http::request::Parts;
use http::{HeaderValue, Method};

use super::keys::{MERCHANT_ID, MERCHANT_SERIAL, SIGNATURE_TYPE};
use super::wire::Refusal;
use super::{Call, Fault, KeyMode, Simulator};

const PROBE_SIGNATURE: &str = "WECHATPAY/SIGNTEST/abc==";
const MAX_BODY_BYTES: usize = 1 << 20;

pub async fn guard(
    State((simulator, call)): State<(Arc<Simulator>, Call)>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let (mut head, body) = request.into_parts();
    let body = to_bytes(body, MAX_BODY_BYTES).await.map_err(Refusal::bad_parameter)?;
    authenticate(&simulator, &head, &body)?;
    let fault = simulator.faults.lock().begin(call);
    if let Some(Fault::Error { status, code }) = fault {
        return Err(Refusal::new(status, code, "simulated fault"));
    }
    head.extensions.insert(fault);
    let response = next.run(Request::from_parts(head, Body::from(body))).await;
    if fault == Some(Fault::LoseReply) {
        return Err(Refusal::new(500, "SYSTEM_ERROR", "simulated loss of the reply"));
    }
    let status = response.status();
    let mut signed =
        simulator.sign(&to_bytes(response.into_body(), usize::MAX).await.map_err(anyhow::Error::new)?);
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
    authenticate(&simulator, &head, &body)?;
    let list = simulator.keys.read().certificate_list()?;
    let signed = simulator.sign_in_mode(KeyMode::Certificate, list.to_string().as_bytes());
    Ok((signed.headers, signed.body).into_response())
}

pub(super) fn authenticate(simulator: &Simulator, head: &Parts, body: &[u8]) -> Result<(), Refusal> {
    let header =
        |name: &str| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let sends_json = head.method == Method::GET || header("content-type").starts_with("application/json");
    if !sends_json || header("accept").is_empty() || header("user-agent").is_empty() {
        return Err(Refusal::invalid_request("Accept, User-Agent and a JSON Content-Type are required"));
    }

    let refuse = |reason: &str| Refusal::new(401, "SIGN_ERROR", reason);
    let pairs: HashMap<&str, &str> = match header("authorization").split_once(' ') {
        Some((SIGNATURE_TYPE, pairs)) => pairs.split(',').filter_map(quoted_pair).collect(),
        _ => return Err(refuse("Authorization is missing or of another scheme")),
    };
    let field = |name| pairs.get(name).copied().ok_or_else(|| refuse(&format!("Authorization lacks {name}")));
    if field("mchid")? != MERCHANT_ID || field("serial_no")? != MERCHANT_SERIAL {
        return Err(refuse("unknown merchant or certificate serial"));
    }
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
    Ok(())
}

fn quoted_pair(pair: &str) -> Option<(&str, &str)> {
    pair.trim().strip_suffix('"')?.split_once("=\"")
}
