//! Stands in for API Gateway: each request reaches its function as a payload 2.0 event.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use base64::prelude::{BASE64_STANDARD, Engine};
use http::request::Parts;
use nightdesk_domain::Reason;
use nightdesk_functions::runtime::declaration::Handler;
use nightdesk_functions::runtime::http::{Response, envelope, language};
use nightdesk_store::{Error, Result};
use serde_json::{Value, json};

use super::Stack;

/// API Gateway's own limit. The functions have a much lower one.
const MAX_BODY_BYTES: usize = 10 << 20;

pub fn router(stack: &Arc<Stack>) -> Router {
    Router::new().fallback(relay).with_state(stack.clone())
}

async fn relay(State(stack): State<Arc<Stack>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let outcome = match axum::body::to_bytes(body, MAX_BODY_BYTES).await {
        Ok(body) => stack.invoke_http(&event(&head, &body)).await,
        Err(_) => Err(Reason::TooLarge.into()),
    };
    let mut response = outcome.unwrap_or_else(|error| envelope(Err(error), language(&head.headers)));
    // Clients count down by this header, so it follows the clock that can be moved.
    let date = stack.app.now().format("%a, %d %b %Y %H:%M:%S GMT").to_string();
    response.headers_mut().extend(date.parse().ok().map(|date| (http::header::DATE, date)));
    response
}

impl Stack {
    /// Runs the function of the event's route.
    pub async fn invoke_http(self: &Arc<Self>, event: &Value) -> Result<Response> {
        let method = &event["requestContext"]["http"]["method"];
        let path = &event["rawPath"];
        let function = self.functions.iter().find(|function| {
            function.route().is_some_and(|route| path == route.path && method == route.method.as_str())
        });
        let function = function.ok_or(Reason::NoSuchRoute)?;
        let Handler::Http(handle) = &function.handler else { return Err(Reason::NoSuchRoute.into()) };
        let request = lambda_http::request::from_str(&event.to_string()).map_err(Error::fault)?;
        let answer = handle(self.app.clone().confined_to(&function.capabilities), request);
        let stack = self.clone();
        // As on Lambda, the function runs to its end even if the client hangs up.
        let task = tokio::spawn(async move {
            let response = answer.await;
            stack.work_arrived.notify_one();
            response
        });
        task.await.map_err(Error::fault)
    }
}

fn event(head: &Parts, body: &[u8]) -> Value {
    let mut headers = BTreeMap::<_, Vec<_>>::new();
    for (name, value) in &head.headers {
        headers.entry(name.as_str()).or_default().push(String::from_utf8_lossy(value.as_bytes()));
    }
    let mut headers: BTreeMap<_, _> =
        headers.into_iter().map(|(name, values)| (name, values.join(","))).collect();
    headers.insert("host", "localhost".to_owned());
    let method = head.method.as_str();
    let path = head.uri.path();
    json!({
        "version": "2.0",
        "routeKey": format!("{method} {path}"),
        "rawPath": path,
        "rawQueryString": head.uri.query().unwrap_or_default(),
        "headers": headers,
        "requestContext": {
            "stage": "$default",
            "requestId": uuid::Uuid::new_v4().to_string(),
            "timeEpoch": 0,
            "http": {"method": method, "path": path, "protocol": "HTTP/1.1", "sourceIp": "127.0.0.1"},
        },
        "body": BASE64_STANDARD.encode(body),
        "isBase64Encoded": true,
    })
}
