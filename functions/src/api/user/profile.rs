use crate::prelude::*;
use crate::views::profile::Profile;

pub fn endpoint() -> Function {
    Endpoint::get("/api/user/profile", Access::User, "Read your profile and roles").query(read)
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Profile> {
    Ok(tx.require(items::user(call.user_id()?)).await?.into())
}
