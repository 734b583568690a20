use crate::prelude::*;
use crate::workflows::{erasure, sessions};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/user/delete",
        Access::User,
        "Delete your account and erase your personal data, for good",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, _: Empty) -> Result<Empty> {
    erasure::begin(&tx, &call.app, &sessions::user_of(&tx, call.bearer()?).await?).await?;
    Ok(Empty {})
}
