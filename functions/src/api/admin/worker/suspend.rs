use nightdesk_domain::home_services::Worker;

use crate::prelude::*;

pub fn endpoint() -> Function {
    let summary = "Keep a worker from all new jobs, at every merchant, or let them back";
    Endpoint::post("/api/admin/worker/suspend", Access::Staff(Permission::Administer), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    worker_id: Id,
    suspended: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    tx.put(&Worker { suspended: input.suspended, ..tx.require(items::worker(&input.worker_id)).await? })?;
    call.audit(&tx, None, &input.worker_id, Some(input.reason))?;
    Ok(Empty {})
}
