use nightdesk_domain::games::Friendship;

use crate::prelude::*;
use crate::workflows::games::player_view::FriendshipView;
use crate::workflows::games::players;

pub fn endpoint() -> Function {
    Endpoint::post("/api/friend/accept", Access::User, "Accept a player's request to be your friend")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: PlayerInput) -> Result<FriendshipView> {
    let relation = players::open_relation(&tx, call.user_id()?, &input.player_id).await?;
    if !matches!(relation.friendship, Some(Friendship::RequestReceived | Friendship::Friends)) {
        return Err(Reason::WrongState
            .saying(phrase!("They have not asked you.", "对方没有发出好友请求。"))
            .into());
    }
    super::request::ask(&tx, relation).await
}
