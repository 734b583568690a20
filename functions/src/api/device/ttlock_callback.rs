use aws_lc_rs::constant_time::verify_slices_are_equal;
use http::StatusCode;
use nightdesk_domain::devices::drivers::Driver;
use nightdesk_gateways::devices::ttlock;

use crate::prelude::*;
use crate::runtime::http::{MAX_BODY_BYTES, Request, Response};
use crate::views::device::TTLOCK_CALLBACK;
use crate::workflows::devices::polls;

pub fn endpoint() -> Function {
    let summary = "TTLock's callbacks. They are unsigned, so each only has its lock read back";
    Endpoint::post(TTLOCK_CALLBACK, Access::Signed, summary).throttled(100).raw(handle)
}

/// The answer is the same whether or not the lock is known, so that it gives nothing away.
async fn handle(app: App, request: Request) -> Response {
    let mut response = Response::new("success".to_owned());
    response.headers_mut().insert(http::header::CONTENT_TYPE, http::HeaderValue::from_static("text/plain"));
    if let Err(error) = take(&app, &request).await {
        tracing::error!(cause = %error, "a callback was not taken");
        *response.status_mut() = StatusCode::SERVICE_UNAVAILABLE;
        *response.body_mut() = "not taken".to_owned();
    }
    response
}

async fn take(app: &App, request: &Request) -> Result<()> {
    let body = Some(request.body()).filter(|body| body.len() <= MAX_BODY_BYTES);
    let Some(lock_id) = body.and_then(|body| ttlock::lock_to_check(body)) else { return Ok(()) };
    let tx = app.snapshot();
    let Some(unit) = tx.peek(items::unit(Driver::Ttlock, &lock_id)).await? else { return Ok(()) };
    let merchant_id = tx.peek_required(items::venue(&unit.venue_id)).await?.merchant_id;
    let account = tx.peek(items::vendor_account(&merchant_id, Driver::Ttlock)).await?;

    let mut query = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes());
    let given = query.find(|(name, _)| name == "key").map(|(_, key)| key).unwrap_or_default();
    let key = account.and_then(|account| account.callback_key);
    let is_right = key.is_some_and(|key| verify_slices_are_equal(key.as_bytes(), given.as_bytes()).is_ok());
    match unit.device_on(0).filter(|_| is_right) {
        Some(device_id) => app.commit(|tx| async move { polls::prompt(&tx, device_id).await }).await,
        None => Ok(()),
    }
}
