mod calendar;
mod link;
mod reset;

use nightdesk_domain::classes::Member;

use crate::prelude::*;

const FEED: &str = "calendar feed";

pub fn endpoints() -> Vec<Function> {
    vec![calendar::endpoint(), link::endpoint(), reset::endpoint()]
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct FeedLink {
    /// Put the API's address before it. Whoever has the link can read the feed.
    path: String,
}

async fn link_of(app: &App, member: &Member) -> Result<FeedLink> {
    let token = app.signer().await?.seal(FEED, &[&member.user_id, &member.feed_round.to_string()]);
    Ok(FeedLink { path: format!("/api/feed/calendar?token={token}") })
}
