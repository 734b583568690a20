//! The delay queue that wakes effects.

use async_trait::async_trait;

use crate::Unavailable;

/// The longest delay that SQS takes.
pub const MAX_DELAY_SECONDS: u32 = 900;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delayed {
    pub body: String,
    pub delay_seconds: u32,
}

#[async_trait]
pub trait DelayQueue: Send + Sync {
    /// Sends any number of messages. After an error some may have been sent all the same.
    async fn send(&self, messages: &[Delayed]) -> Result<(), Unavailable>;
}
