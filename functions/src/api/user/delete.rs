use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::orchestration::deletion;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/user/delete",
        Access::User,
        "Delete your account and erase your personal data, for good",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, _: Empty) -> Result<Empty> {
    deletion::begin(&tx, &call.app, &auth::user_of(&tx, call.bearer()?).await?).await?;
    Ok(Empty {})
}
