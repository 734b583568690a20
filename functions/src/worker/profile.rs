use nightdesk_domain::job::{Engagement, Record};

use crate::prelude::*;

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
    online: bool,
    suspended: bool,
    record: Record,
    engagements: Vec<Engagement>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<WorkerProfile> {
    let worker = tx.peek(items::worker(call.user_id()?)).await?;
    Ok(WorkerProfile {
        online: worker.as_ref().is_some_and(|worker| worker.position.is_some()),
        suspended: worker.as_ref().is_some_and(|worker| worker.suspended),
        record: worker.map(|worker| worker.record).unwrap_or_default(),
        engagements: call.app.store.all(&items::engagements_of(call.user_id()?), Span::default()).await?,
    })
}
