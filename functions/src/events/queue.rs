use aws_lambda_events::sqs::{SqsBatchResponse, SqsEvent, SqsMessage};
use futures::future::join_all;

use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::workflows::effects::Job;

pub fn function() -> Function {
    let touches = [
        Touch::ReadTable,
        Touch::WriteTable,
        Touch::Wechat,
        Touch::Devices,
        Touch::Messengers,
        Touch::Sockets,
        Touch::Webhooks,
        Touch::Files,
    ];
    Function::on_event(
        "events-queue",
        "Runs the effects that have fallen due",
        Trigger::Queue,
        &touches,
        handle,
    )
}

/// The messages of a batch run side by side, so that a slow refund does not keep a door shut.
async fn handle(app: App, event: SqsEvent) -> Result<SqsBatchResponse> {
    let outcomes = join_all(event.records.iter().map(|message| run(&app, message)).collect::<Vec<_>>()).await;
    let mut response = SqsBatchResponse::default();
    for (message, outcome) in event.records.into_iter().zip(outcomes) {
        if let Err(error) = outcome {
            tracing::error!(%error, job = message.body, "a job failed");
            response.add_failure(message.message_id.unwrap_or_default());
        }
    }
    Ok(response)
}

async fn run(app: &App, message: &SqsMessage) -> Result<()> {
    let job: Job = serde_json::from_str(message.body.as_deref().unwrap_or_default()).map_err(Error::fault)?;
    job.run(app).await
}
