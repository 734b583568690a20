//! Signed calls to Lambda and SNS. The doctor makes four, which are not worth compiling two more SDKs for.

use std::time::{Duration, SystemTime};

use anyhow::{Context, ensure};
use aws_config::SdkConfig;
use aws_sdk_dynamodb::config::ProvideCredentials;
use aws_sigv4::http_request::{SignableBody, SignableRequest, SigningSettings, sign};
use aws_sigv4::sign::v4;
use http::Method;
use serde::de::DeserializeOwned;

/// Longer than the doctor's function may run.
const TIMEOUT: Duration = Duration::from_secs(70);

pub struct Aws {
    pub config: SdkConfig,
    pub http: reqwest::Client,
}

impl Aws {
    pub async fn lambda<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: &str,
    ) -> anyhow::Result<T> {
        let reply =
            self.call("lambda", method, &format!("/2015-03-31/{path}"), "application/json", body).await?;
        serde_json::from_str(&reply).with_context(|| format!("Lambda answered {reply:.300}"))
    }

    /// The reply is XML.
    pub async fn sns(&self, fields: &[(&str, &str)]) -> anyhow::Result<String> {
        let form =
            form_urlencoded::Serializer::new("Version=2010-03-31".to_owned()).extend_pairs(fields).finish();
        self.call("sns", Method::POST, "/", "application/x-www-form-urlencoded", &form).await
    }

    async fn call(
        &self,
        service: &str,
        method: Method,
        path: &str,
        media_type: &str,
        body: &str,
    ) -> anyhow::Result<String> {
        let region = self.config.region().context("no region is set; set AWS_REGION")?.as_ref();
        let suffix = if region.starts_with("cn-") { "amazonaws.com.cn" } else { "amazonaws.com" };
        let regional = format!("https://{service}.{region}.{suffix}");
        let url = format!("{}{path}", self.config.endpoint_url().unwrap_or(&regional).trim_end_matches('/'));

        let provider = self.config.credentials_provider().context("there are no AWS credentials")?;
        let identity = provider.provide_credentials().await.context("loading AWS credentials")?.into();
        let params = v4::SigningParams::builder().identity(&identity).region(region).name(service);
        let params = params.time(SystemTime::now()).settings(SigningSettings::default()).build()?;
        let headers = [("content-type", media_type)];
        let signable = SignableRequest::new(
            method.as_str(),
            &url,
            headers.into_iter(),
            SignableBody::Bytes(body.as_bytes()),
        )?;
        let (signature, _) = sign(signable, &params.into())?.into_parts();

        let mut request = self.http.request(method, url).timeout(TIMEOUT).body(body.to_owned());
        for (name, value) in signature.headers().chain(headers) {
            request = request.header(name, value);
        }
        let response = request.send().await?;
        let status = response.status();
        let reply = response.text().await?;
        ensure!(status.is_success(), "{service} answered {status}: {reply:.300}");
        Ok(reply)
    }
}
