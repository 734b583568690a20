use crate::prelude::*;
use crate::workflows::games::player_view::PlayerView;

pub fn endpoint() -> Function {
    Endpoint::get("/api/friend/list", Access::User, "List your friends, and the requests to and from you")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<PlayerView>> {
    PlayerView::related(&tx, &call, input, |relation| relation.friendship.is_some()).await
}
