use nightdesk_domain::loyalty::Viewed;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/history/list", Access::User, "The last 50 things that you looked at, newest first")
        .query(read)
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<Paged<Viewed>> {
    Ok(tx
        .peek(items::browsing(call.user_id()?))
        .await?
        .into_iter()
        .flat_map(|browsing| browsing.viewed)
        .collect())
}
