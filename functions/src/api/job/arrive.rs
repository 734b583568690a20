use chrono::TimeDelta;
use nightdesk_domain::home_services::{Job, JobState};
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::views::job::Work;
use crate::workflows::accounts;
use crate::workflows::home_services::jobs;

pub fn endpoint() -> Function {
    Endpoint::post("/api/job/arrive", Access::Worker, "Start work, with the code that the customer gives you")
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    code: Text<20>,
}

async fn handle(call: Call, input: Input) -> Result<Reply<Work>> {
    let (call, input, signer) = (&call, &input, &call.app.signer().await?);
    // Counted first and apart, since a refusal writes nothing.
    call.app
        .commit(|tx| async move {
            if jobs::held(&tx, call, &input.order_id).await?.state() != JobState::Taken {
                return Ok(());
            }
            accounts::count_try(
                &tx,
                &signer.digest("arrival tries", &format!("{} {}", input.order_id, call.user_id()?)),
                5,
                TimeDelta::minutes(10),
            )
            .await
        })
        .await?;
    call.reply(|tx| async move {
        let mut job = jobs::held(&tx, call, &input.order_id).await?;
        require(
            job.state() != JobState::Taken || *input.code == jobs::arrival_code(signer, &job),
            Reason::BadCode,
        )?;
        jobs::change(&tx, &mut job, Job::arrive).await?;
        Ok(Work::of(&job, tx.now()))
    })
    .await
}
