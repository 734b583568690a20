//! The delay queue on SQS.

use async_trait::async_trait;
use aws_config::SdkConfig;
use aws_sdk_sqs::types::SendMessageBatchRequestEntry;

use crate::Unavailable;
use crate::queue::{DelayQueue, Delayed, MAX_DELAY_SECONDS};

const SERVICE: &str = "SQS";
const MAX_BATCH: usize = 10;

pub struct SqsQueue {
    client: aws_sdk_sqs::Client,
    queue_url: String,
}

impl SqsQueue {
    pub fn new(config: &SdkConfig, queue_url: String) -> Self {
        Self { client: aws_sdk_sqs::Client::new(config), queue_url }
    }
}

#[async_trait]
impl DelayQueue for SqsQueue {
    async fn send(&self, messages: &[Delayed]) -> Result<(), Unavailable> {
        let entries = messages.iter().enumerate().map(batch_entry).collect::<Result<Vec<_>, _>>()?;
        for batch in entries.chunks(MAX_BATCH) {
            let request =
                self.client.send_message_batch().queue_url(&self.queue_url).set_entries(Some(batch.to_vec()));
            let answer = request.send().await.map_err(|error| Unavailable::new(SERVICE, error))?;
            // SQS answers 200 even when it took none of the batch.
            if let failed @ [first, ..] = answer.failed() {
                let cause = format!("{} of {} messages failed: {}", failed.len(), batch.len(), first.code());
                return Err(Unavailable { service: SERVICE, cause });
            }
        }
        Ok(())
    }
}

fn batch_entry((index, message): (usize, &Delayed)) -> Result<SendMessageBatchRequestEntry, Unavailable> {
    // Emulators take longer delays, so without this the mistake would first show on AWS.
    if message.delay_seconds > MAX_DELAY_SECONDS {
        let cause =
            format!("a delay of {} s is over the limit of {MAX_DELAY_SECONDS}", message.delay_seconds);
        return Err(Unavailable { service: SERVICE, cause });
    }
    SendMessageBatchRequestEntry::builder()
        .id(index.to_string())
        .message_body(&message.body)
        .delay_seconds(message.delay_seconds.cast_signed())
        .build()
        .map_err(|error| Unavailable::new(SERVICE, error))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::aws::mock::MockAws;

    async fn send(aws: &MockAws, delays: impl IntoIterator<Item = u32>) -> Result<(), Unavailable> {
        let delayed = |delay_seconds| Delayed { body: format!("in {delay_seconds}"), delay_seconds };
        let messages: Vec<_> = delays.into_iter().map(delayed).collect();
        SqsQueue::new(&aws.config, "effects".into()).send(&messages).await
    }

    #[tokio::test]
    async fn messages_go_in_batches_of_ten() {
        let aws = MockAws::answering(vec![(200, json!({"Successful": [], "Failed": []})); 2]).await;
        send(&aws, 890..=900).await.unwrap();

        let [(_, first), (_, second)] = &aws.requests()[..] else { panic!("expected two batches") };
        assert_eq!(first["Entries"].as_array().unwrap().len(), 10);
        assert_eq!(second["Entries"], json!([{"Id": "10", "MessageBody": "in 900", "DelaySeconds": 900}]));
    }

    #[tokio::test]
    async fn a_failed_entry_in_a_200_is_an_error() {
        let failed = json!({"Id": "1", "Code": "InternalError", "SenderFault": false});
        let aws = MockAws::answering([(200, json!({"Successful": [], "Failed": [failed]}))]).await;
        let error = send(&aws, [0, 1]).await.unwrap_err();
        assert_eq!(error.to_string(), "SQS: 1 of 2 messages failed: InternalError");
    }

    #[tokio::test]
    async fn too_long_a_delay_is_refused_before_anything_is_sent() {
        let aws = MockAws::answering([]).await;
        assert!(send(&aws, 890..=901).await.unwrap_err().cause.contains("901"));
        assert!(aws.requests().is_empty());
    }
}
