use chrono::TimeDelta;
use nightdesk_domain::games::{Friendship, Relation};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::accounts;
use crate::workflows::games::player_view::FriendshipView;
use crate::workflows::games::players;
use crate::workflows::messaging::inbox;

const MOST_A_DAY: u32 = 50;

pub fn endpoint() -> Function {
    let summary = "Ask a player to be your friend. If they have asked you, you are friends";
    Endpoint::post("/api/friend/request", Access::User, summary)
        .in_business(Business::Partners)
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: PlayerInput) -> Result<FriendshipView> {
    let relation = players::open_relation(&tx, call.user_id()?, &input.player_id).await?;
    if relation.friendship.is_none() {
        let tries = call.app.signer().await?.digest("friend requests", call.user_id()?);
        accounts::count_try(&tx, &tries, MOST_A_DAY, TimeDelta::days(1)).await?;
    }
    ask(&tx, relation).await
}

pub(super) async fn ask(tx: &Tx, mut relation: Relation) -> Result<FriendshipView> {
    let player_id = players::acting(tx, &relation.user_id).await?.user_id;
    let before = relation.friendship;
    relation.ask();
    if relation.friendship != before {
        let notice = match relation.friendship {
            Some(Friendship::Friends) => Notice::FriendAccepted { player_id },
            _ => Notice::FriendRequested { player_id },
        };
        inbox::notify(tx, &relation.other_id, notice).await?;
        players::save_relation(tx, &relation)?;
    }
    Ok(FriendshipView { friendship: relation.friendship })
}
