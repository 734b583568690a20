use nightdesk_domain::orders::{Actor, Purchase};
use nightdesk_domain::visits::VisitState;

use crate::prelude::*;
use crate::workflows::games::game_view::GameStatus;
use crate::workflows::{games, visits};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/game/cancel",
        Access::User,
        "Call off your game, and release a table that is not paid for",
    )
    .command(decide)
}

async fn decide(tx: Tx, call: Call, input: GameInput) -> Result<GameStatus> {
    let mut game = games::hosted(&tx, &call, &input.game_id).await?;
    if let Some(mut visit) =
        games::table(&tx, &game).await?.filter(|visit| visit.state() == VisitState::Unpaid)
    {
        visits::change(&tx, &mut visit, |visit, context| Purchase::cancel(visit, Actor::Customer, context))
            .await?;
    }
    games::change(&tx, &mut game, |game, outbox| game.cancel(outbox)).await?;
    GameStatus::of(&game, &call)
}
