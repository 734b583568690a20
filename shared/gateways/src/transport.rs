//! HTTP to the clouds of device vendors and voucher platforms.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use async_trait::async_trait;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Unavailable;
use crate::clock::Clock;

const SERVICE: &str = "HTTP";

pub const CLOUD_TIMEOUT: Duration = Duration::from_secs(4);
/// A call that reaches a lock waits for its gateway's Bluetooth.
pub const LOCK_TIMEOUT: Duration = Duration::from_secs(12);

#[async_trait]
pub trait Transport: Send + Sync {
    /// Gives the JSON of a successful reply. An error quotes nothing of the request, which holds credentials.
    async fn send(&self, request: http::Request<String>, timeout: Duration) -> Result<Value, Unavailable>;

    /// Where a link redirects to, if it does. That is not followed.
    async fn redirect(&self, url: &str, timeout: Duration) -> Result<Option<String>, Unavailable>;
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
    async fn send(&self, request: http::Request<String>, timeout: Duration) -> Result<Value, Unavailable> {
        let call = async {
            let mut request = reqwest::Request::try_from(request)?;
            *request.timeout_mut() = Some(timeout);
            let client = self.0.get_or_init(crate::wechat::http_client);
            client.execute(request).await?.error_for_status()?.json().await
        };
        call.await.map_err(|error: reqwest::Error| Unavailable::new(SERVICE, error.without_url()))
    }

    async fn redirect(&self, url: &str, timeout: Duration) -> Result<Option<String>, Unavailable> {
        let reply = self.0.get_or_init(crate::wechat::http_client).get(url).timeout(timeout).send().await;
        let reply = reply.map_err(|error| Unavailable::new(SERVICE, error.without_url()))?;
        Ok(reply
            .headers()
            .get(http::header::LOCATION)
            .and_then(|place| Some(place.to_str().ok()?.to_owned())))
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
    pub(crate) async fn send(
        &self,
        head: http::request::Builder,
        body: String,
        timeout: Duration,
    ) -> Result<Value, Unavailable> {
        let request = head.body(body).map_err(|error| Unavailable::new(SERVICE, error))?;
        self.transport.send(request, timeout).await
    }

    pub(crate) async fn post_form(
        &self,
        path: &str,
        fields: &[(&str, &str)],
        timeout: Duration,
    ) -> Result<Value, Unavailable> {
        let head = http::Request::post(format!("{}{path}", self.url))
            .header(http::header::CONTENT_TYPE, "application/x-www-form-urlencoded");
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.send(head, body, timeout).await
    }
}

/// The error names only the field, since its value could be a token or a code.
pub(crate) fn read<T: DeserializeOwned>(reply: Value) -> Result<T, Unavailable> {
    let unreadable = |error: serde_path_to_error::Error<_>| Unavailable {
        service: SERVICE,
        cause: format!("the reply is not as documented at `{}`", error.path()),
    };
    serde_path_to_error::deserialize(reply).map_err(unreadable)
}
