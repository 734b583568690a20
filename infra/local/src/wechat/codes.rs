//! Mini-program codes. Only WeChat could draw a real one, so every code is the same small picture.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::Value;

use super::Simulator;
use super::keys::MINI_PROGRAM_ID;
use super::messages::{Token, answer, token_refusal};

const PICTURE: &str = "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAIAQAAAADsdIMmAAAAFUlEQVR42mNgYKhjcGKIAkInIIsBABGwAjXRZ+WKAAAAAElFTkSuQmCC";
const RELEASED_PAGE: &str = "pages/home";
const SCENE_PUNCTUATION: &str = "!#$&'()*+,/:;=?@-._~";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Request {
    scene: String,
    page: String,
    check_path: Option<bool>,
    env_version: Option<String>,
}

impl Request {
    fn refusal(&self) -> Option<i64> {
        let is_page = match self.check_path {
            Some(false) => !self.page.starts_with('/') && !self.page.contains('?'),
            _ => ["", RELEASED_PAGE].contains(&self.page.as_str()),
        };
        let version = self.env_version.as_deref().unwrap_or("release");
        if !self.scene.chars().all(|char| char.is_ascii_alphanumeric() || SCENE_PUNCTUATION.contains(char)) {
            Some(40129)
        } else if !(1..=32).contains(&self.scene.len()) {
            Some(40169)
        } else if !is_page {
            Some(41030)
        } else {
            (!["release", "trial", "develop"].contains(&version)).then_some(40097)
        }
    }
}

pub async fn create(
    State(simulator): State<Arc<Simulator>>,
    Query(token): Query<Token>,
    body: Bytes,
) -> Response {
    let post_box = &simulator.messages.codes;
    let sent: Value = serde_json::from_slice(&body).unwrap_or_default();
    let refusal = Request::deserialize(&sent).map_or(Some(47001), |request| request.refusal());
    if let Some(errcode) = post_box.begin().or(token_refusal(&simulator, MINI_PROGRAM_ID, &token)).or(refusal)
    {
        return answer(errcode).into_response();
    }
    post_box.keep(sent);
    ([("content-type", "image/png")], BASE64_STANDARD.decode(PICTURE).expect("it is base64")).into_response()
}
