use nightdesk_domain::effects::Action;
use nightdesk_domain::geo::Position;
use nightdesk_domain::home_services::Worker;
use nightdesk_domain::refusal::require;
use nightdesk_domain::time::seconds;

use crate::prelude::*;
use crate::workflows::home_services::workers;
use crate::workflows::{effects, settings};

pub fn endpoint() -> Function {
    let summary = "Go online at a position. Ask again regularly, moving or not, or you go offline";
    Endpoint::post("/api/worker/online", Access::Worker, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    position: Position,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct WorkerPresence {
    /// You go offline then, unless you ask again.
    online_until: Timestamp,
    /// How often to ask.
    report_seconds: u32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<WorkerPresence> {
    input.position.validate()?;
    tx.prefetch(items::settings());
    let worker = workers::calling(&tx, &call).await?;
    require(worker.is_vetted(), Reason::NotEligible)?;
    let presence_seconds = settings::load(&tx).await?.worker_presence_seconds;
    let online_until = tx.now() + seconds(presence_seconds);
    // A timer that is set moves itself on, so most reports write one item.
    let is_watched = worker.position.is_some() && worker.lapses_at.is_some_and(|at| at <= online_until);
    if !is_watched {
        effects::schedule(&tx, Action::WatchWorker { worker_id: worker.worker_id.clone() }, online_until)?;
    }
    tx.put(&Worker {
        position: Some(input.position),
        active_at: tx.now(),
        lapses_at: Some(online_until),
        ..worker
    })?;
    Ok(WorkerPresence { online_until, report_seconds: Worker::report_seconds(presence_seconds) })
}
