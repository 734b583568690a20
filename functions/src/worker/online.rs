use nightdesk_domain::geo::Position;
use nightdesk_domain::job::Worker;
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::workers;

pub fn endpoint() -> Function {
    Endpoint::post("/api/worker/online", Access::Worker, "Go online at a position. Ask again as you move")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    position: Position,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    input.position.validate()?;
    let worker = workers::calling(&tx, &call).await?;
    require(worker.is_vetted(), Reason::NotEligible)?;
    tx.put(&Worker { position: Some(input.position), active_at: tx.now(), ..worker })?;
    Ok(Empty {})
}
