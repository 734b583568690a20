use nightdesk_domain::home_services::{Record, Worker, WorkerApplication};

use crate::prelude::*;
use crate::workflows::settings;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/worker/profile",
        Access::User,
        "See your applications, your record and whether you are online",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WorkerProfile {
    /// Whether you have ever been vetted. If so you can see your jobs and earnings, dismissed or not.
    is_worker: bool,
    /// Whether you can go online.
    can_take_jobs: bool,
    online: bool,
    /// You go offline then, unless another position comes.
    online_until: Option<Timestamp>,
    /// How often to send your position.
    report_seconds: u32,
    suspended: bool,
    record: Record,
    engagements: Vec<WorkerApplication>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<WorkerProfile> {
    tx.prefetch(items::settings());
    let worker = tx.peek(items::worker(call.user_id()?)).await?;
    let online_until = worker.as_ref().and_then(|worker| worker.online_until(tx.now()));
    Ok(WorkerProfile {
        is_worker: worker.is_some(),
        can_take_jobs: worker.as_ref().is_some_and(Worker::is_vetted),
        online: online_until.is_some(),
        online_until,
        report_seconds: Worker::report_seconds(settings::load(&tx).await?.worker_presence_seconds),
        suspended: worker.as_ref().is_some_and(|worker| worker.suspended),
        record: worker.map(|worker| worker.record).unwrap_or_default(),
        engagements: call.app.store.all(&items::applications_of(call.user_id()?), Span::default()).await?,
    })
}
