use crate::prelude::*;
use crate::workflows::games::player_view::PlayerView;

pub fn endpoint() -> Function {
    Endpoint::get("/api/partner/blocked", Access::User, "List the players whom you have blocked").query(read)
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<PlayerView>> {
    PlayerView::related(&tx, &call, input, |relation| relation.blocks).await
}
