//! A secret kept in Secrets Manager.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use aws_config::SdkConfig;
use tokio::sync::Mutex;

use crate::Unavailable;
use crate::secrets::Secret;

const SERVICE: &str = "Secrets Manager";
const FRESH_FOR: Duration = Duration::from_secs(5 * 60);
/// During an outage, only one call in this long waits for a refresh to fail.
const RETRY_AFTER: Duration = Duration::from_secs(30);

pub struct ManagedSecret {
    client: aws_sdk_secretsmanager::Client,
    secret_id: String,
    cached: Mutex<Option<Cached>>,
}

struct Cached {
    value: Arc<str>,
    refresh_at: Instant,
}

impl ManagedSecret {
    pub fn new(config: &SdkConfig, secret_id: String) -> Self {
        Self { client: aws_sdk_secretsmanager::Client::new(config), secret_id, cached: Mutex::default() }
    }

    async fn value_at(&self, now: Instant) -> Result<Arc<str>, Unavailable> {
        let mut cached = self.cached.lock().await;
        if let Some(fresh) = cached.as_ref().filter(|cached| now < cached.refresh_at) {
            return Ok(fresh.value.clone());
        }
        let (value, keep_for) = match (self.fetch().await, cached.as_ref()) {
            (Ok(value), _) => (value, FRESH_FOR),
            (Err(error), Some(stale)) => {
                tracing::warn!(secret_id = self.secret_id, %error, "keeping the cached secret");
                (stale.value.clone(), RETRY_AFTER)
            }
            (Err(error), None) => return Err(error),
        };
        *cached = Some(Cached { value: value.clone(), refresh_at: now + keep_for });
        Ok(value)
    }

    async fn fetch(&self) -> Result<Arc<str>, Unavailable> {
        let request = self.client.get_secret_value().secret_id(&self.secret_id);
        let answer = request.send().await.map_err(|error| Unavailable::new(SERVICE, error))?;
        answer.secret_string().map(Arc::from).ok_or_else(|| Unavailable {
            service: SERVICE,
            cause: format!("{} holds no text", self.secret_id),
        })
    }
}

#[async_trait]
impl Secret for ManagedSecret {
    async fn value(&self) -> Result<Arc<str>, Unavailable> {
        self.value_at(Instant::now()).await
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::aws::mock::MockAws;

    #[tokio::test]
    async fn a_secret_is_cached_and_outlasts_a_failed_refresh() {
        let outage = (500, json!({"__type": "InternalServiceError"}));
        let holds = |text| (200, json!({"SecretString": text}));
        let aws = MockAws::answering([outage.clone(), holds("old"), outage, holds("new")]).await;
        let secret = ManagedSecret::new(&aws.config, "signing-key".into());
        assert!(secret.value().await.is_err(), "nothing is cached yet");

        let start = Instant::now();
        for (seconds, expected, requests) in
            [(0, "old", 2), (299, "old", 2), (300, "old", 3), (329, "old", 3), (330, "new", 4)]
        {
            let value = secret.value_at(start + Duration::from_secs(seconds)).await.unwrap();
            assert_eq!((&*value, aws.requests().len()), (expected, requests), "after {seconds} s");
        }
    }
}
