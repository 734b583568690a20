use super::{FeedLink, link_of};
use crate::prelude::*;
use crate::workflows::classes::passes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/feed/link",
        Access::User,
        "Get the link at which a calendar app can follow your classes",
    )
    .query(read)
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<FeedLink> {
    link_of(&call.app, &passes::member(&tx, call.user_id()?).await?).await
}
