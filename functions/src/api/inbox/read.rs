use nightdesk_domain::messaging::notice::Message;
use nightdesk_domain::refusal::at_most;
use nightdesk_store::Key;

use crate::prelude::*;

const MOST_AT_ONCE: u32 = 50;

pub fn endpoint() -> Function {
    Endpoint::post("/api/inbox/read", Access::User, "Mark some messages, or all, as read").handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// At most 50.
    #[serde(default)]
    message_ids: Vec<Id>,
    /// Marks every message.
    #[serde(default)]
    all: bool,
}

async fn handle(call: Call, input: Input) -> Result<Empty> {
    at_most("message_ids", &input.message_ids, MOST_AT_ONCE as usize)?;
    if let Some(first) = call.replay().await? {
        return Ok(first);
    }
    let user_id = call.user_id()?;
    if input.all {
        mark_all(&call.app, user_id).await?;
    }
    call.command(|tx| mark_named(tx, user_id, &input.message_ids)).await
}

async fn mark_named(tx: Tx, user_id: &Id, message_ids: &[Id]) -> Result<Empty> {
    let keys = message_ids.iter().map(|message_id| items::message(user_id, message_id)).collect();
    if mark(tx, keys).await? < message_ids.len() {
        return Err(Refusal::not_found("message").into());
    }
    Ok(Empty {})
}

async fn mark_all(app: &App, user_id: &Id) -> Result<()> {
    let mut span = Span::first(MOST_AT_ONCE);
    loop {
        let page = app.store.positions(&items::unread(user_id), &span).await?;
        app.commit(|tx| mark(tx, page.items.iter().map(|(key, _)| key.clone().into()).collect())).await?;
        span.cursor = page.next;
        if span.cursor.is_none() {
            return Ok(());
        }
    }
}

/// Returns how many of the messages there are.
async fn mark(tx: Tx, keys: Vec<Key<Message>>) -> Result<usize> {
    let messages = tx.peek_all(keys).await?;
    let count = messages.len();
    messages.into_iter().try_for_each(|message| tx.put(&Message { read: true, ..message }))?;
    Ok(count)
}
