//! The device hub on the data plane of AWS IoT Core.

use async_trait::async_trait;
use aws_config::SdkConfig;
use aws_sdk_iotdataplane::error::SdkError;
use aws_sdk_iotdataplane::primitives::Blob;
use serde_json::Value;

use crate::Unavailable;
use crate::devices::mqtt::{DeviceHub, Shadow};

const SERVICE: &str = "IoT";

pub struct IotHub {
    client: aws_sdk_iotdataplane::Client,
}

impl IotHub {
    /// `endpoint_url` is the account's `iot:Data-ATS` endpoint. Without it the configuration decides.
    pub fn new(config: &SdkConfig, endpoint_url: Option<String>) -> Self {
        let mut builder = aws_sdk_iotdataplane::config::Builder::from(config);
        if let Some(url) = endpoint_url {
            builder = builder.endpoint_url(url);
        }
        Self { client: aws_sdk_iotdataplane::Client::from_conf(builder.build()) }
    }
}

#[async_trait]
impl DeviceHub for IotHub {
    async fn publish(&self, topic: &str, payload: Vec<u8>) -> Result<(), Unavailable> {
        let request = self.client.publish().topic(topic).qos(1).payload(Blob::new(payload));
        request.send().await.map(drop).map_err(|error| Unavailable::new(SERVICE, error))
    }

    async fn shadow(&self, device_id: &str) -> Result<Option<Shadow>, Unavailable> {
        let payload = match self.client.get_thing_shadow().thing_name(device_id).send().await {
            Ok(answer) => answer.payload.unwrap_or_default(),
            Err(SdkError::ServiceError(error)) if error.err().is_resource_not_found_exception() => {
                return Ok(None);
            }
            Err(error) => return Err(Unavailable::new(SERVICE, error)),
        };
        let document: Value =
            serde_json::from_slice(payload.as_ref()).map_err(|error| Unavailable::new(SERVICE, error))?;
        let version = document["version"].as_u64().ok_or_else(|| Unavailable {
            service: SERVICE,
            cause: format!("the shadow of {device_id} has no version"),
        })?;
        let desired_revision = document["state"]["desired"]["revision"].as_u64().unwrap_or(0);
        Ok(Some(Shadow { version, desired_revision }))
    }

    async fn update_shadow(&self, device_id: &str, document: &Value) -> Result<bool, Unavailable> {
        let payload = Blob::new(document.to_string());
        match self.client.update_thing_shadow().thing_name(device_id).payload(payload).send().await {
            Ok(_) => Ok(true),
            Err(SdkError::ServiceError(error)) if error.err().is_conflict_exception() => Ok(false),
            Err(error) => Err(Unavailable::new(SERVICE, error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::aws::mock::MockAws;

    #[tokio::test]
    async fn publishes_with_qos_1_to_the_given_endpoint() {
        let elsewhere = MockAws::answering([]).await;
        let aws = MockAws::answering([(200, json!({}))]).await;
        let hub = IotHub::new(&elsewhere.config, aws.config.endpoint_url().map(String::from));
        hub.publish("nd/door/command", b"7".to_vec()).await.unwrap();
        assert_eq!(aws.requests(), [("/topics/nd%2Fdoor%2Fcommand?qos=1".to_owned(), json!(7))]);
    }

    #[tokio::test]
    async fn a_missing_shadow_is_told_from_a_failure() {
        let aws = MockAws::answering([
            (200, json!({"version": 9, "state": {"desired": {"revision": 4}}})),
            (404, json!({"__type": "ResourceNotFoundException"})),
            (429, json!({"__type": "ThrottlingException"})),
        ])
        .await;
        let hub = IotHub::new(&aws.config, None);
        assert_eq!(hub.shadow("relay").await.unwrap(), Some(Shadow { version: 9, desired_revision: 4 }));
        assert_eq!(hub.shadow("relay").await.unwrap(), None);
        assert!(hub.shadow("relay").await.unwrap_err().cause.contains("Throttling"));
    }

    #[tokio::test]
    async fn a_stale_version_is_told_from_a_failure() {
        let aws = MockAws::answering([
            (200, json!({})),
            (409, json!({"__type": "ConflictException"})),
            (429, json!({"__type": "ThrottlingException"})),
        ])
        .await;
        let hub = IotHub::new(&aws.config, None);
        let document = json!({"state": {}, "version": 3});
        assert!(hub.update_shadow("relay", &document).await.unwrap());
        assert!(!hub.update_shadow("relay", &document).await.unwrap());
        assert!(hub.update_shadow("relay", &document).await.unwrap_err().cause.contains("Throttling"));
    }
}
