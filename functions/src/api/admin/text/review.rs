use nightdesk_domain::games::Words;
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    let summary = "Approve or reject a player's text. Rejecting what is on show takes it down";
    Endpoint::post("/api/admin/text/review", Access::Staff(Permission::Administer), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    user_id: Id,
    writing_id: Id,
    /// The one that you read. If the text has changed since, this is refused.
    revision: Id,
    approve: bool,
    /// With a rejection, also takes down an earlier revision that is on show.
    #[serde(default)]
    take_down: bool,
    /// The writer sees it.
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let Input { user_id, writing_id, revision, approve, take_down, reason } = input;
    tx.prefetch(items::user(&user_id));
    let mut content = tx.require(items::content(&user_id, &writing_id)).await?;
    if content.decide(&revision, approve, reason)? {
        let subject = match content.words {
            Words::Profile { .. } => phrase!("your player profile", "球友资料"),
            Words::Slogan { .. } => phrase!("your game's slogan", "约球宣言"),
            Words::Message { .. } => phrase!("your message", "约球留言"),
        };
        let subject = subject.into_language(tx.peek_required(items::user(&user_id)).await?.language);
        inbox::notify(&tx, &user_id, Notice::Reviewed { subject, approved: approve }).await?;
    }
    if take_down && !approve {
        content.take_down();
    }
    tx.put(&content)?;
    call.audit(&tx, None, &user_id, None)?;
    Ok(Empty {})
}
