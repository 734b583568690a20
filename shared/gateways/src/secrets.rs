//! Secrets, fetched when first needed.

use std::sync::Arc;

use async_trait::async_trait;

use crate::Unavailable;

#[async_trait]
pub trait Secret: Send + Sync {
    async fn value(&self) -> Result<Arc<str>, Unavailable>;
}

/// A secret that the process already holds.
pub struct KnownSecret(pub Arc<str>);

#[async_trait]
impl Secret for KnownSecret {
    async fn value(&self) -> Result<Arc<str>, Unavailable> {
        Ok(self.0.clone())
    }
}
