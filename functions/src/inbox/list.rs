use nightdesk_domain::notice::Notice;

use crate::prelude::*;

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

#[derive(Serialize, Deserialize, JsonSchema)]
struct InboxMessage {
    message_id: Id,
    order_id: Option<Id>,
    notice: Notice,
    text: String,
    at: Instant,
    read: bool,
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Inbox> {
    let (store, user_id) = (&call.app.store, call.user_id()?);
    let page = store.page(&items::inbox(user_id), &page_span(input.cursor, input.limit)?).await?;
    let messages = Paged::of(page, |message| InboxMessage {
        message_id: message.message_id,
        order_id: message.order_id,
        text: message.notice.text().into_language(call.language),
        notice: message.notice,
        at: message.at,
        read: message.read,
    });
    Ok(Inbox {
        messages,
        unread: store.positions(&items::unread(user_id), &Span::first(100)).await?.items.len(),
    })
}
