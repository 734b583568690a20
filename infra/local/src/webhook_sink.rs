//! Takes every staff alert, whatever its address, so that the local stack never contacts a real host.

use std::sync::Arc;

use async_trait::async_trait;
use axum::extract::{Query, State};
use axum::routing::post;
use axum::{Json, Router};
use http::StatusCode;
use nightdesk_gateways::push::PushError;
use nightdesk_gateways::webhooks::{Alert, Webhooks};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::post_box::PostBox;

/// Faults are an HTTP status with a WeCom `errcode`.
pub type WebhookSink = PostBox<(u16, i64)>;

pub fn router(sink: &Arc<WebhookSink>) -> Router {
    Router::new().route("/webhook", post(receive)).with_state(sink.clone())
}

#[derive(Deserialize)]
struct Address {
    url: String,
}

async fn receive(
    State(sink): State<Arc<WebhookSink>>,
    Query(address): Query<Address>,
    Json(body): Json<Value>,
) -> (StatusCode, Json<Value>) {
    let (status, errcode) = sink.begin().unwrap_or_else(|| {
        sink.keep(json!({"url": address.url, "body": body}));
        (200, 0)
    });
    (StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_GATEWAY), Json(json!({"errcode": errcode})))
}

pub struct DivertedWebhooks {
    pub http: reqwest::Client,
    /// Where [`router`] is served.
    pub sink_url: String,
}

#[async_trait]
impl Webhooks for DivertedWebhooks {
    async fn post(&self, url: &str, alert: &Alert) -> Result<(), PushError> {
        alert.deliver(self.http.post(format!("{}/webhook", self.sink_url)).query(&[("url", url)])).await
    }
}
