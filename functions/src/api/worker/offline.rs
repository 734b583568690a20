use nightdesk_domain::home_services::Worker;

use crate::prelude::*;
use crate::workflows::home_services::workers;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/worker/offline",
        Access::Worker,
        "Go offline, which forgets your position. Your jobs stay yours",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, _: Empty) -> Result<Empty> {
    tx.put(&Worker { position: None, ..workers::calling(&tx, &call).await? })?;
    Ok(Empty {})
}
