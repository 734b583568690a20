//! The time, which tests and the local stack control.

use std::time::Duration;

use async_trait::async_trait;
use chrono::{SubsecRound, Utc};
use nightdesk_domain::Timestamp;

#[async_trait]
pub trait Clock: Send + Sync {
    /// The time, in whole seconds.
    fn now(&self) -> Timestamp;

    async fn pause(&self, length: Duration) {
        tokio::time::sleep(length).await;
    }
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Utc::now().trunc_subsecs(0)
    }
}
