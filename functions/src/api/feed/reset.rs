use super::{FeedLink, link_of};
use crate::prelude::*;
use crate::workflows::classes::passes;

pub fn endpoint() -> Function {
    Endpoint::post("/api/feed/reset", Access::User, "Get a new link to your calendar, which ends the old one")
        .handler(handle)
}

/// The link is made after the command, so that its receipt does not hold it.
async fn handle(call: Call, _: Empty) -> Result<FeedLink> {
    let user_id = call.user_id()?;
    call.command(|tx| async move {
        let mut member = passes::member(&tx, user_id).await?;
        member.feed_round += 1;
        tx.put(&member)
    })
    .await?;
    link_of(&call.app, &passes::member(&call.app.snapshot(), user_id).await?).await
}
