//! HTTP to vendors' clouds.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use async_trait::async_trait;
use nightdesk_domain::devices::drivers::Failure;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Result;
use crate::Unavailable;
use crate::clock::Clock;

const SERVICE: &str = "HTTP";

pub const CLOUD_TIMEOUT: Duration = Duration::from_secs(4);
/// A call that reaches a lock waits for its gateway's Bluetooth.
pub const LOCK_TIMEOUT: Duration = Duration::from_secs(12);

#[async_trait]
pub trait Transport: Send + Sync {
    /// Gives the JSON of a successful reply. An error quotes nothing of the request, which holds credentials.
    async fn send(
        &self,
        request: http::Request<String>,
        timeout: Duration,
    ) -> std::result::Result<Value, Unavailable>;
}

/// Its client is built on first use, since most invocations call no vendor.
#[derive(Default)]
pub struct HttpTransport(OnceLock<reqwest::Client>);

impl HttpTransport {
    pub fn with(client: reqwest::Client) -> Self {
        Self(client.into())
    }
}

#[async_trait]
impl Transport for HttpTransport {
    async fn send(
        &self,
        request: http::Request<String>,
        timeout: Duration,
    ) -> std::result::Result<Value, Unavailable> {
        let call = async {
            let mut request = reqwest::Request::try_from(request)?;
            *request.timeout_mut() = Some(timeout);
            let client = self.0.get_or_init(crate::wechat::http_client);
            client.execute(request).await?.error_for_status()?.json().await
        };
        call.await.map_err(|error: reqwest::Error| Unavailable::new(SERVICE, error.without_url()))
    }
}

/// One vendor's server.
#[derive(Clone)]
pub struct Host {
    pub transport: Arc<dyn Transport>,
    pub clock: Arc<dyn Clock>,
    pub url: String,
}

impl Host {
    pub(super) async fn send(
        &self,
        head: http::request::Builder,
        body: String,
        timeout: Duration,
    ) -> Result<Value> {
        let request = head.body(body).map_err(|error| Unavailable::new(SERVICE, error))?;
        Ok(self.transport.send(request, timeout).await?)
    }

    pub(super) async fn post_form(
        &self,
        path: &str,
        fields: &[(&str, &str)],
        timeout: Duration,
    ) -> Result<Value> {
        let head = http::Request::post(format!("{}{path}", self.url))
            .header(http::header::CONTENT_TYPE, "application/x-www-form-urlencoded");
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.send(head, body, timeout).await
    }
}

/// The error names only the field, since its value could be a token or a code.
pub(super) fn read<T: DeserializeOwned>(reply: Value) -> Result<T> {
    let unreadable = |error: serde_path_to_error::Error<_>| Unavailable {
        service: SERVICE,
        cause: format!("the reply is not as documented at `{}`", error.path()),
    };
    Ok(serde_path_to_error::deserialize(reply).map_err(unreadable)?)
}

/// For a question that not every model or plan answers. A refusal gives null.
pub(super) fn unless_refused(reply: Result<Value>) -> Result<Value> {
    reply.or_else(|error| if error.failure == Failure::Refused { Ok(Value::Null) } else { Err(error) })
}
