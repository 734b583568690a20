mod policy;
mod registry;

use std::sync::Arc;

use nightdesk_functions::{catalogue, runtime};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), lambda_runtime::Error> {
    runtime::lambda::serve_with(catalogue::admin(), |config, topics, relay_policy| {
        Some(Arc::new(registry::IotRegistry {
            client: aws_sdk_iot::Client::new(config),
            topics,
            relay_policy,
        }))
    })
    .await
}
