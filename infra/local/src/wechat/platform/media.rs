//! Uploading the pictures that an application refers to. Only their ids are kept.

use std::sync::Arc;

use aws_lc_rs::digest::{SHA256, digest};
use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::wechat::Simulator;
use crate::wechat::records::Filed;
use crate::wechat::wire::{self, Refusal, Reply, require};

pub const PATH: &str = "/v3/merchant/media/upload";
pub const MAX_FILE_BYTES: usize = 5 << 20;

#[derive(Serialize, Deserialize)]
pub struct Media {
    id: String,
}

impl Filed for Media {
    const KIND: &str = "media";

    fn key(&self) -> &str {
        &self.id
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Meta {
    filename: String,
    sha256: String,
}

pub async fn upload(State(simulator): State<Arc<Simulator>>, body: Bytes) -> Reply {
    let meta: Meta = wire::parse(part(&body, "meta")?)?;
    let file = part(&body, "file")?;
    let name = meta.filename.to_lowercase();
    let is_picture = [".jpg", ".jpeg", ".png", ".bmp"].iter().any(|ending| name.ends_with(ending));
    require(is_picture, "the file must be named as a JPG, PNG or BMP")?;
    require((1..=MAX_FILE_BYTES).contains(&file.len()), "the file must be at most 5 MB, and not empty")?;
    require(
        meta.sha256.eq_ignore_ascii_case(&hex::encode(digest(&SHA256, file))),
        "sha256 is not the file's",
    )?;
    let media = Media { id: wire::random_hex() };
    simulator.records.lock().put(&media)?;
    Ok(Json(json!({ "media_id": media.id })))
}

/// The boundary is read from the body's first line, since clients in use leave it out of `Content-Type`.
pub fn part<'a>(body: &'a [u8], name: &str) -> Result<&'a [u8], Refusal> {
    let missing = || Refusal::bad_parameter(format!("the form has no part named {name}"));
    let (boundary, mut rest) = split(body, b"\r\n").ok_or_else(missing)?;
    let separator = [b"\r\n", boundary].concat();
    while let Some((part, after)) = split(rest, &separator) {
        let (head, content) = split(part, b"\r\n\r\n").ok_or_else(missing)?;
        let head = String::from_utf8_lossy(head);
        if head.split([';', '\r']).any(|field| field.trim() == format!("name=\"{name}\"")) {
            return Ok(content);
        }
        rest = after;
    }
    Err(missing())
}

fn split<'a>(bytes: &'a [u8], separator: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let at = bytes.windows(separator.len()).position(|window| window == separator)?;
    Some((&bytes[..at], &bytes[at + separator.len()..]))
}
