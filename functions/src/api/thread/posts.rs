use nightdesk_domain::messaging::chat::Post;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/thread/posts", Access::User, "Read your thread with a venue, newest first")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<Post>> {
    let span = items::posts_with(&input.venue_id, page_span(input.cursor, input.limit)?);
    tx.peek_required(items::venue(&input.venue_id)).await?;
    Ok(call.app.store.page(&items::posts(call.user_id()?), &span).await?.into())
}
