use nightdesk_domain::accounts::user::Platform;
use nightdesk_domain::home_services::{JobDetails, JobState};
use rust_decimal::Decimal;

use crate::prelude::*;
use crate::workflows::home_services::jobs;
use crate::workflows::{orders, settings};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/job/progress",
        Access::User,
        "See your job's address, its worker, and the code to give them at the door",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Progress {
    #[serde(rename = "brief")]
    details: JobDetails,
    worker: Option<WorkerContact>,
    /// Set while a worker is on the way.
    arrival_code: Option<String>,
    /// The most that you can ask to have back with `job/claim`. It is 0 if you cannot claim.
    claimable_fen: Fen,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WorkerContact {
    name: Option<Name>,
    /// Only until the job is over.
    phone: Option<String>,
    rating: Option<Decimal>,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<Progress> {
    tx.prefetch(items::details(call.user_id()?, &input.order_id));
    tx.prefetch(items::settings());
    let job = jobs::only_job(orders::own(&tx, &call, &input.order_id).await?)?;
    let mut worker = None;
    if let Some(worker_id) = job.worker_id().filter(|worker_id| job.is_owned_by(worker_id)) {
        tx.prefetch(items::worker(worker_id));
        let user = tx.peek(items::user(worker_id)).await?;
        let phone = user
            .as_ref()
            .and_then(|user| user.subject_on(Platform::Phone))
            .filter(|_| job.state() != JobState::Completed);
        let rating = tx.peek(items::worker(worker_id)).await?.and_then(|worker| worker.record.rating());
        worker = Some(WorkerContact {
            phone: phone.map(str::to_owned),
            name: user.and_then(|user| user.name),
            rating,
        });
    }
    let signer = call.app.signer().await?;
    Ok(Progress {
        details: tx.peek_required(items::details(call.user_id()?, job.id())).await?,
        worker,
        claimable_fen: job.claimable_fen(settings::load(&tx).await?.claim_days, tx.now()),
        arrival_code: (job.state() == JobState::Taken).then(|| jobs::arrival_code(&signer, &job)),
    })
}
