//! Sending a signed request, and telling a refusal from an unknown outcome.

use std::sync::Arc;
use std::time::Duration;

use http::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE, USER_AGENT};
use http::{HeaderMap, Method, StatusCode};
use reqwest::multipart::{Form, Part};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::merchant::Merchant;
use super::{REQUEST_TIMEOUT, crypto};
use crate::Unavailable;
use crate::clock::Clock;
use crate::payments::ProviderError;

const UPLOAD_TIMEOUT: Duration = Duration::from_secs(7);

pub struct Transport {
    pub http: reqwest::Client,
    pub clock: Arc<dyn Clock>,
    pub base_url: String,
}

pub struct Request<'a> {
    pub method: Method,
    /// With its query string.
    pub path: &'a str,
    pub body: &'a str,
    pub reply_serial: Option<&'a str>,
}

/// A 2xx reply, its signature not yet checked.
pub struct Reply {
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    async fn read(response: reqwest::Response) -> Result<Self, ProviderError> {
        Ok(Self {
            headers: response.headers().clone(),
            body: response.bytes().await.map_err(no_reply)?.to_vec(),
        })
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, ProviderError> {
        serde_json::from_slice(&self.body)
            .map_err(|error| ProviderError::Unknown(format!("unreadable reply: {error}")))
    }
}

impl Transport {
    pub async fn send(&self, merchant: &Merchant, request: Request<'_>) -> Result<Reply, ProviderError> {
        Reply::read(self.open(merchant, request, REQUEST_TIMEOUT).await?).await
    }

    /// Sends a file. The request's body describes it, and is all that is signed.
    pub async fn upload(
        &self,
        merchant: &Merchant,
        request: Request<'_>,
        file: Part,
    ) -> Result<Reply, ProviderError> {
        let meta = Part::text(request.body.to_owned()).mime_str("application/json").map_err(no_reply)?;
        let form = Form::new().part("meta", meta).part("file", file);
        let outgoing = self.signed(merchant, &request, UPLOAD_TIMEOUT).multipart(form);
        Reply::read(require_success(outgoing.send().await.map_err(no_reply)?).await?).await
    }

    /// A 2xx reply whose body is yet to be read.
    pub async fn open(
        &self,
        merchant: &Merchant,
        request: Request<'_>,
        timeout: Duration,
    ) -> Result<reqwest::Response, ProviderError> {
        require_success(self.exchange(merchant, request, timeout).await?).await
    }

    /// The reply, whatever its status.
    pub async fn exchange(
        &self,
        merchant: &Merchant,
        request: Request<'_>,
        timeout: Duration,
    ) -> Result<reqwest::Response, ProviderError> {
        let outgoing = self.signed(merchant, &request, timeout).header(CONTENT_TYPE, "application/json");
        outgoing.body(request.body.to_owned()).send().await.map_err(no_reply)
    }

    fn signed(
        &self,
        merchant: &Merchant,
        request: &Request<'_>,
        timeout: Duration,
    ) -> reqwest::RequestBuilder {
        let url = format!("{}{}", self.base_url.trim_end_matches('/'), request.path);
        let outgoing = self
            .http
            .request(request.method.clone(), url)
            .timeout(timeout)
            .header(AUTHORIZATION, self.authorization(merchant, request))
            .header(ACCEPT, "application/json")
            .header(USER_AGENT, concat!("nightdesk/", env!("CARGO_PKG_VERSION")));
        match request.reply_serial {
            Some(serial) => outgoing.header("Wechatpay-Serial", serial),
            None => outgoing,
        }
    }

    fn authorization(&self, merchant: &Merchant, request: &Request<'_>) -> String {
        let timestamp = self.clock.now().timestamp().to_string();
        let nonce = crypto::nonce();
        let signature = merchant.private_key.sign(&[
            request.method.as_str(),
            request.path,
            &timestamp,
            &nonce,
            request.body,
        ]);
        format!(
            "WECHATPAY2-SHA256-RSA2048 mchid=\"{}\",nonce_str=\"{nonce}\",timestamp=\"{timestamp}\",\
             serial_no=\"{}\",signature=\"{signature}\"",
            merchant.id(),
            merchant.settings.merchant_serial,
        )
    }
}

async fn require_success(response: reqwest::Response) -> Result<reqwest::Response, ProviderError> {
    let status = response.status();
    if status.is_success() {
        Ok(response)
    } else {
        Err(classify(status, &response.bytes().await.map_err(no_reply)?))
    }
}

fn no_reply(error: reqwest::Error) -> ProviderError {
    ProviderError::Unknown(Unavailable::new("WeChat Pay", error).to_string())
}

#[derive(Deserialize)]
struct ErrorBody {
    code: String,
    #[serde(default)]
    message: String,
}

/// Error replies are not always signed, so they are taken on the strength of TLS alone.
pub fn classify(status: StatusCode, body: &[u8]) -> ProviderError {
    // Without a code it may be a proxy's page, which says nothing about what WeChat Pay did.
    let Ok(ErrorBody { code, message }) = serde_json::from_slice(body) else {
        return ProviderError::Unknown(format!("HTTP {status}"));
    };
    let passing = !status.is_client_error()
        || status == StatusCode::TOO_MANY_REQUESTS
        || matches!(code.as_str(), "SYSTEM_ERROR" | "FREQUENCY_LIMITED");
    match code.as_str() {
        _ if passing => ProviderError::Unknown(format!("HTTP {status}, {code}: {message}")),
        "OUT_TRADE_NO_USED" | "ORDERPAID" | "ORDER_PAID" | "ORDER_CLOSED" => ProviderError::NumberSpent,
        _ => ProviderError::Refused { code, message },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_page_without_a_code_leaves_the_outcome_unknown() {
        let error = classify(StatusCode::FORBIDDEN, b"<html>Forbidden</html>");
        assert!(matches!(error, ProviderError::Unknown(_)), "{error}");
    }

    #[test]
    fn both_spellings_of_already_paid_spend_the_number() {
        for body in [r#"{"code":"ORDERPAID"}"#, r#"{"code":"ORDER_PAID"}"#] {
            assert!(matches!(classify(StatusCode::BAD_REQUEST, body.as_bytes()), ProviderError::NumberSpent));
        }
    }
}
