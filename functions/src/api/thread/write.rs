use chrono::TimeDelta;
use nightdesk_domain::messaging::chat::{Author, Thread};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::runtime::auth;
use crate::workflows::accounts;
use crate::workflows::messaging::inbox;

const MOST_POSTS_AN_HOUR: u32 = 30;

pub fn endpoint() -> Function {
    Endpoint::post("/api/thread/write", Access::User, "Write to a venue's staff").command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    text: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Thread> {
    let user_id = call.user_id()?;
    let venue_id = &input.venue_id;
    let tries = call.app.signer().await?.digest("posts", user_id);
    tx.prefetch(items::venue(venue_id));
    tx.prefetch(items::thread(user_id, venue_id));
    tx.prefetch(items::tries(&tries));
    auth::user_of(&tx, call.bearer()?).await?;
    let venue = tx.peek_required(items::venue(venue_id)).await?;
    accounts::count_try(&tx, &tries, MOST_POSTS_AN_HOUR, TimeDelta::hours(1)).await?;

    let thread = tx.get(items::thread(user_id, venue_id)).await?;
    let mut thread = thread.unwrap_or_else(|| Thread::new(user_id, venue_id, venue.scope(), tx.now()));
    if !thread.awaits_answer {
        let notice = Notice::ThreadWaiting { place: venue.name.to_string(), venue_id: venue_id.clone() };
        inbox::tell_staff(&tx, Some(&thread.scope.merchant_id), notice)?;
    }
    tx.overwrite(&thread.add(Author::Customer, input.text, tx.now()))?;
    tx.put(&thread)?;
    Ok(thread)
}
