//! A small client of the API, for the demo and its data.

use anyhow::{Context, bail};
use serde_json::{Value, json};

use crate::stack::loopback_client;

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    url: String,
    token: String,
    pub user_id: String,
}

/// A refusal, which a caller can tell apart by its reason.
#[derive(Debug, thiserror::Error)]
#[error("{reason}: {message}")]
pub struct Refused {
    pub reason: String,
    pub message: String,
}

impl Client {
    pub async fn sign_in(url: &str, name: &str, role: &str) -> anyhow::Result<Self> {
        let (token, user_id) = Default::default();
        let client = Self { http: loopback_client()?, url: url.to_owned(), token, user_id };
        let session = client.post("/dev/login", json!({"name": name, "role": role})).await?;
        Ok(Self { token: text(&session["token"])?, user_id: text(&session["user_id"])?, ..client })
    }

    pub async fn get(&self, path: &str, query: &[(&str, &str)]) -> anyhow::Result<Value> {
        self.send(self.http.get(format!("{}{path}", self.url)).query(query)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> anyhow::Result<Value> {
        self.send(self.http.post(format!("{}{path}", self.url)).json(&body)).await
    }

    /// Gives the upload's id.
    pub async fn upload(&self, merchant_id: &str, media_type: &str, file: &[u8]) -> anyhow::Result<Value> {
        self.upload_with(json!({"merchant_id": merchant_id, "media_type": media_type}), file).await
    }

    pub async fn upload_with(&self, mut upload: Value, file: &[u8]) -> anyhow::Result<Value> {
        upload["bytes"] = json!(file.len());
        let media_type = text(&upload["media_type"])?;
        let mut link = self.post("/api/admin/upload/create", upload).await?;
        let put = self.http.put(text(&link["url"])?).header("content-type", media_type);
        put.body(file.to_owned()).send().await?.error_for_status()?;
        Ok(link["upload_id"].take())
    }

    async fn send(&self, request: reqwest::RequestBuilder) -> anyhow::Result<Value> {
        let mut reply: Value = request.bearer_auth(&self.token).send().await?.json().await?;
        if reply["code"] != 0 {
            bail!(Refused { reason: text(&reply["reason"])?, message: text(&reply["msg"])? });
        }
        Ok(reply["data"].take())
    }
}

pub fn text(value: &Value) -> anyhow::Result<String> {
    value.as_str().map(str::to_owned).with_context(|| format!("expected text, not {value}"))
}
