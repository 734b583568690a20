use crate::prelude::*;
use crate::views::message::InboxMessage;

pub fn endpoint() -> Function {
    Endpoint::get("/api/inbox/list", Access::User, "List your messages, newest first").query(read)
}

#[derive(Serialize, JsonSchema)]
struct Inbox {
    #[serde(flatten)]
    messages: Paged<InboxMessage>,
    /// Stops counting at 100.
    unread: usize,
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Inbox> {
    let store = &call.app.store;
    let user_id = call.user_id()?;
    let page = store.page(&items::inbox(user_id), &page_span(input.cursor, input.limit)?).await?;
    let messages = Paged::of(page, |message| InboxMessage::of(message, call.language));
    Ok(Inbox {
        messages,
        unread: store.positions(&items::unread(user_id), &Span::first(100)).await?.items.len(),
    })
}
