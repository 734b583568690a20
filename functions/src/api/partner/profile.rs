use nightdesk_domain::accounts::review::Review;
use nightdesk_domain::games::UserContent;

use super::own::OwnProfile;
use crate::prelude::*;
use crate::workflows::games::player_view::PlayerView;

pub fn endpoint() -> Function {
    Endpoint::get("/api/partner/profile", Access::User, "Your profile as a player, and how its review stands")
        .query(read)
}

#[derive(Serialize, JsonSchema)]
struct OwnPlayer {
    /// With your latest text, approved or not. Null before your first act as a player.
    player: Option<PlayerView>,
    review: Option<Review>,
    venue_id: Option<Id>,
    is_findable: bool,
    is_suspended: bool,
    revision: Option<Revision>,
}

async fn read(tx: Tx, call: Call, _: Empty) -> Result<OwnPlayer> {
    let user_id = call.user_id()?;
    let player = PlayerView::of(&tx, user_id, user_id).await?;
    let stored = tx.peek(items::player(user_id)).await?;
    Ok(OwnPlayer {
        revision: OwnProfile::read(&tx, user_id).await?.map(|profile| profile.revision()),
        player,
        review: tx
            .peek(items::content(user_id, &UserContent::profile_id()))
            .await?
            .map(|content| content.review),
        is_findable: stored.as_ref().is_some_and(|player| player.is_findable),
        is_suspended: stored.as_ref().is_some_and(|player| player.is_suspended),
        venue_id: stored.and_then(|player| player.venue_id),
    })
}
