use nightdesk_domain::messaging::chat::{Author, Thread};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/thread/answer",
        Access::Staff(Permission::Manage),
        "Answer a customer's thread",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    text: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Thread> {
    let Input { venue_id, user_id, text } = input;
    tx.prefetch(items::venue(&venue_id));
    tx.prefetch(items::user(&user_id));
    let mut thread = tx.require(items::thread(&user_id, &venue_id)).await?;
    call.authorize(Some(&thread.scope), "thread")?;
    // The commit depends on this item, so that nothing is written after the account has been erased.
    tx.require(items::user(&user_id)).await?;
    tx.overwrite(&thread.add(Author::Staff, text, tx.now()))?;
    tx.put(&thread)?;
    call.audit(&tx, Some(&thread.scope), &user_id, None)?;

    let place = tx.peek_required(items::venue(&venue_id)).await?.name.to_string();
    inbox::notify(&tx, &user_id, Notice::ThreadAnswered { place, venue_id }).await?;
    Ok(thread)
}
