//! Stands in for API Gateway's WebSocket API, at `/ws`.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use async_trait::async_trait;
use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use http::{HeaderMap, StatusCode};
use nightdesk_functions::runtime::declaration::Trigger;
use nightdesk_gateways::push::{PushError, Sockets};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::Stack;

/// API Gateway's own limit.
const MAX_MESSAGE_BYTES: usize = 128 << 10;

#[derive(Default)]
pub struct LocalSockets(Mutex<HashMap<String, UnboundedSender<String>>>);

#[async_trait]
impl Sockets for LocalSockets {
    async fn post(&self, connection_id: &str, text: &str) -> Result<(), PushError> {
        let sent = self.0.lock().get(connection_id).and_then(|socket| socket.send(text.to_owned()).ok());
        sent.ok_or(PushError::Unreachable)
    }
}

impl LocalSockets {
    /// Drops every connection without a `$disconnect`, as API Gateway may.
    pub fn lose_all(&self) {
        self.0.lock().clear();
    }
}

pub fn router(stack: &Arc<Stack>) -> Router {
    Router::new().route("/ws", get(connect)).with_state(stack.clone())
}

async fn connect(
    State(stack): State<Arc<Stack>>,
    Query(query): Query<BTreeMap<String, String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let id = uuid::Uuid::new_v4().simple().to_string();
    let headers: BTreeMap<_, _> =
        headers.iter().map(|(name, value)| (name.as_str(), value.to_str().unwrap_or_default())).collect();
    let status =
        route(&stack, &id, "$connect", json!({"headers": headers, "queryStringParameters": query})).await;
    if status != StatusCode::OK {
        return status.into_response();
    }
    let (sender, outgoing) = unbounded_channel();
    stack.sockets.0.lock().insert(id.clone(), sender);
    upgrade.max_message_size(MAX_MESSAGE_BYTES).on_upgrade(move |socket| async move {
        converse(&stack, &id, socket, outgoing).await;
        let was_known = stack.sockets.0.lock().remove(&id).is_some();
        if was_known {
            route(&stack, &id, "$disconnect", json!({})).await;
        }
    })
}

async fn converse(stack: &Stack, id: &str, mut socket: WebSocket, mut outgoing: UnboundedReceiver<String>) {
    loop {
        let text = tokio::select! {
            text = outgoing.recv() => text,
            frame = socket.recv() => match frame {
                Some(Ok(Message::Text(body))) => {
                    let frame = serde_json::from_str::<Value>(&body).unwrap_or_default();
                    let action = frame["action"].as_str().filter(|action| !action.starts_with('$'));
                    match route(stack, id, action.unwrap_or_default(), json!({"body": body.as_str()})).await {
                        StatusCode::OK => continue,
                        status => Some(json!({"message": status.canonical_reason(), "connectionId": id}).to_string()),
                    }
                }
                Some(Ok(_)) => continue,
                None | Some(Err(_)) => None,
            },
        };
        let Some(text) = text else { return };
        if socket.send(Message::text(text)).await.is_err() {
            return;
        }
    }
}

/// Runs the function of a route key.
async fn route(stack: &Stack, connection_id: &str, key: &str, mut event: Value) -> StatusCode {
    let has_key = |trigger: &Trigger| matches!(trigger, Trigger::Socket { route_key } if *route_key == key);
    let Some(function) = stack.functions.iter().find(|function| has_key(&function.trigger)) else {
        return StatusCode::FORBIDDEN;
    };
    event["requestContext"] = json!({"connectionId": connection_id, "routeKey": key});
    let reply =
        stack.invoke(&function.name, event).await.inspect_err(|error| tracing::error!(key, "{error:#}"));
    let status = reply
        .ok()
        .and_then(|reply| StatusCode::from_u16(reply["statusCode"].as_u64()?.try_into().ok()?).ok());
    status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}
