use crate::prelude::*;
use crate::workflows::games::player_view::PlayerView;

pub fn endpoint() -> Function {
    Endpoint::get("/api/partner/detail", Access::User, "Another player's profile").query(read)
}

async fn read(tx: Tx, call: Call, input: PlayerInput) -> Result<PlayerView> {
    let seen = PlayerView::visible(&tx, call.user_id()?, vec![&input.player_id]).await?;
    Ok(seen.into_values().next().ok_or_else(|| Refusal::not_found("player"))?)
}
