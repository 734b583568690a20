use nightdesk_domain::notice::Message;
use nightdesk_domain::refusal::at_most;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::post("/api/inbox/read", Access::User, "Mark messages as read").command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// At most 50.
    message_ids: Vec<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    at_most("message_ids", &input.message_ids, 50)?;
    let user_id = call.user_id()?;
    let keys: Vec<_> =
        input.message_ids.iter().map(|message_id| items::message(user_id, message_id)).collect();
    let messages = tx.peek_all(keys).await?;
    if messages.len() < input.message_ids.len() {
        return Err(Refusal::not_found("message").into());
    }
    messages.into_iter().try_for_each(|message| tx.put(&Message { read: true, ..message }))?;
    Ok(Empty {})
}
