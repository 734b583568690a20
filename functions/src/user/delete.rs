use crate::prelude::*;
use crate::workflows::{erasure, sessions};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/user/delete",
        Access::User,
        "Delete your account and erase your personal data, for good",
    )
    .handler(handle)
}

/// Not `Call::command`, which refuses a decision that leaves no user.
async fn handle(call: Call, _: Empty) -> Result<Empty> {
    call.command_for(Some(call.user_id()?), |tx| decide(tx, &call)).await
}

async fn decide(tx: Tx, call: &Call) -> Result<Empty> {
    erasure::begin(&tx, &call.app, &sessions::user_of(&tx, call.bearer()?).await?).await?;
    Ok(Empty {})
}
