use nightdesk_domain::messaging::chat::Post;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/thread/posts",
        Access::Staff(Permission::Manage),
        "Read a customer's thread, newest first",
    )
    .query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Post>> {
    let span = items::posts_with(&input.venue_id, page_span(input.cursor, input.limit)?);
    let thread = tx.peek_required(items::thread(&input.user_id, &input.venue_id)).await?;
    call.authorize(Some(&thread.scope), "thread")?;
    Ok(call.app.store.page(&items::posts(&input.user_id), &span).await?.into())
}
