use http::StatusCode;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::effects::Action;
use nightdesk_domain::money::provider::{Capture, Provider};
use nightdesk_domain::orders::Order;
use nightdesk_gateways::payments::{Notification, NotificationError};
use serde_json::json;

use crate::prelude::*;
use crate::runtime::http::{MAX_BODY_BYTES, Request, Response, json_response};
use crate::workflows::orchestration::provider;
use crate::workflows::{effects, outbox};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/pay/callback",
        Access::Signed,
        "WeChat Pay's notifications of payments, refunds and complaints",
    )
    .with_capability(Capability::Wechat)
    .throttled(1000)
    .raw(handle)
}

/// WeChat sends a notification again until it is taken.
struct Nack(StatusCode, &'static str);

impl From<Error> for Nack {
    fn from(error: Error) -> Self {
        tracing::error!(cause = %error, "a notification was not applied");
        Self(StatusCode::SERVICE_UNAVAILABLE, "not applied yet")
    }
}

async fn handle(app: App, request: Request) -> Response {
    match take(&app, &request).await {
        Ok(()) => {
            let mut response = Response::default();
            *response.status_mut() = StatusCode::NO_CONTENT;
            response
        }
        Err(Nack(status, message)) => json_response(status, &json!({"code": "FAIL", "message": message})),
    }
}

async fn take(app: &App, request: &Request) -> Result<(), Nack> {
    if request.body().len() > MAX_BODY_BYTES {
        return Err(Nack(StatusCode::PAYLOAD_TOO_LARGE, "the body is larger than 64 KiB"));
    }
    let wechat_pay = app.payment_provider(Provider::WechatPay)?;
    let read = wechat_pay.read_notification(request.headers(), request.body()).await;
    let notification = read
        .inspect_err(|error| tracing::warn!(cause = %error, "a notification was not read"))
        .map_err(|error| match error {
            NotificationError::Unverified(_) => Nack(StatusCode::UNAUTHORIZED, "the signature is not valid"),
            NotificationError::Unreadable(_) => Nack(StatusCode::BAD_REQUEST, "the content is not readable"),
            NotificationError::Provider(cause) => unavailable(cause).into(),
        })?;
    match notification {
        Notification::Paid(capture) => take_capture(app, &capture).await,
        Notification::Refund(report) => match order_of(app, &report.refund_number).await? {
            Some(order) => Ok(provider::apply_refund(app, &order.order_id, &report).await?),
            None => {
                Ok(report_unknown_payment(app, &report.refund_number, "a refund of no order of ours").await?)
            }
        },
        Notification::Complaint { contract, complaint_id } => {
            let sync = &Action::SyncComplaint { contract, complaint_id };
            Ok(app.commit(|tx| async move { effects::schedule(&tx, sync.clone(), tx.now()) }).await?)
        }
        Notification::Other => Ok(()),
    }
}

async fn take_capture(app: &App, capture: &Capture) -> Result<(), Nack> {
    let order = order_of(app, &capture.payment_id).await?;
    let Some((order, payment)) =
        order.as_ref().and_then(|order| Some((order, order.payment(&capture.payment_id)?)))
    else {
        let difference = format!("{} fen paid for no order of ours", capture.amount_fen);
        return Ok(report_unknown_payment(app, &capture.payment_id, &difference).await?);
    };
    let Some(difference) = payment.difference_from(capture) else {
        return Ok(provider::apply_capture(app, &order.order_id, capture).await?);
    };
    // The notification is not believed. A query finds out what, if anything, the provider really took.
    provider::amend(app, &order.order_id, |order, outbox| {
        order.report_mismatch(&payment.payment_id, difference.clone(), outbox);
        outbox.run_now(Action::SyncProvider { order_id: order.order_id.clone() });
    })
    .await?;
    Err(Nack(StatusCode::BAD_REQUEST, "the merchant, app or amount is not the payment's"))
}

async fn order_of(app: &App, number: &str) -> Result<Option<Order>> {
    let Some(order_id) = Order::id_within(number) else { return Ok(None) };
    telemetry::name_order(&order_id);
    Ok(app.store.get(items::order(&order_id)).await?.map(|order| order.order().clone()))
}

/// Sending the notification again would not help, so we accept it and open a case for the platform's staff.
async fn report_unknown_payment(app: &App, number: &str, difference: &str) -> Result<()> {
    let digest = aws_lc_rs::digest::digest(&aws_lc_rs::digest::SHA256, number.as_bytes());
    let case_id = Id::new(format!("stranger-{}", hex::encode(&digest.as_ref()[..16])));
    let case_kind =
        CaseKind::PaymentMismatch { reference: number.to_owned(), difference: difference.to_owned() };
    outbox::open_case(app, &Case::of_platform(case_id, case_kind, app.now())).await
}
