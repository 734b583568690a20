//! Stands in for S3: a folder, and links that let one request through.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::Arc;

use async_trait::async_trait;
use axum::Router;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::routing::get;
use http::{HeaderMap, StatusCode, header};
use nightdesk_gateways::Unavailable;
use nightdesk_gateways::files::Files;
use parking_lot::Mutex;

pub struct LocalFiles {
    folder: PathBuf,
    url: String,
    /// By token. Links do not outlive the process.
    links: Mutex<HashMap<String, Link>>,
}

#[derive(Clone, PartialEq)]
struct Link {
    key: String,
    /// The type and size that a PUT must have.
    upload: Option<(String, u64)>,
}

impl LocalFiles {
    pub fn new(folder: PathBuf, url: &str) -> Arc<Self> {
        Arc::new(Self { folder, url: url.to_owned(), links: Mutex::default() })
    }

    pub fn router(self: &Arc<Self>) -> Router {
        Router::new().route("/files/{token}", get(download).put(upload)).with_state(self.clone())
    }

    fn link(&self, link: Link) -> String {
        let mut links = self.links.lock();
        let known = links.iter().find(|(_, known)| **known == link).map(|(token, _)| token.clone());
        let token = known.unwrap_or_else(|| uuid::Uuid::new_v4().simple().to_string());
        links.insert(token.clone(), link);
        format!("{}/files/{token}", self.url)
    }

    fn save(&self, key: &str, content: &[u8]) -> io::Result<()> {
        let file = self.folder.join(key);
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(file, content)
    }
}

async fn download(
    State(files): State<Arc<LocalFiles>>,
    Path(token): Path<String>,
) -> Result<Vec<u8>, StatusCode> {
    let link = files
        .links
        .lock()
        .get(&token)
        .filter(|link| link.upload.is_none())
        .cloned()
        .ok_or(StatusCode::FORBIDDEN)?;
    fs::read(files.folder.join(link.key)).map_err(|_| StatusCode::NOT_FOUND)
}

async fn upload(
    State(files): State<Arc<LocalFiles>>,
    Path(token): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<(), StatusCode> {
    let link = files.links.lock().get(&token).cloned();
    let Some(Link { key, upload: Some((media_type, bytes)) }) = link else {
        return Err(StatusCode::FORBIDDEN);
    };
    let content = axum::body::to_bytes(body, bytes as usize).await.map_err(|_| StatusCode::FORBIDDEN)?;
    if content.len() as u64 != bytes
        || headers.get(header::CONTENT_TYPE).is_none_or(|given| given != &media_type)
    {
        return Err(StatusCode::FORBIDDEN);
    }
    files.save(&key, &content).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

fn failed(error: io::Error) -> Unavailable {
    Unavailable { service: "the uploads folder", cause: error.to_string() }
}

#[async_trait]
impl Files for LocalFiles {
    async fn upload_url(&self, key: &str, media_type: &str, bytes: u64) -> Result<String, Unavailable> {
        Ok(self.link(Link { key: key.to_owned(), upload: Some((media_type.to_owned(), bytes)) }))
    }

    async fn download_url(&self, key: &str) -> Result<String, Unavailable> {
        Ok(self.link(Link { key: key.to_owned(), upload: None }))
    }

    async fn read(&self, key: &str, offset: u64, length: u64) -> Result<Option<Vec<u8>>, Unavailable> {
        let mut file = match File::open(self.folder.join(key)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.map_err(failed)?,
        };
        let mut content = Vec::new();
        file.seek(SeekFrom::Start(offset))
            .and_then(|_| file.take(length).read_to_end(&mut content))
            .map_err(failed)?;
        Ok(Some(content))
    }

    async fn write(&self, key: &str, content: Vec<u8>) -> Result<(), Unavailable> {
        self.save(key, &content).map_err(failed)
    }
}
