//! Storage for images, sheets and bills.

use async_trait::async_trait;

use crate::Unavailable;

/// How long a link works.
pub const LINK_SECONDS: u32 = 900;

#[async_trait]
pub trait Files: Send + Sync {
    /// A link that takes one PUT of exactly this type and size.
    async fn upload_url(&self, key: &str, media_type: &str, bytes: u64) -> Result<String, Unavailable>;

    async fn download_url(&self, key: &str) -> Result<String, Unavailable>;

    /// Up to `length` bytes from `offset`: fewer only at the end of the file. `None` if there is no such file.
    async fn read(&self, key: &str, offset: u64, length: u64) -> Result<Option<Vec<u8>>, Unavailable>;

    async fn write(&self, key: &str, content: Vec<u8>) -> Result<(), Unavailable>;
}
