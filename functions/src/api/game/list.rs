use chrono::TimeDelta;

use crate::prelude::*;
use crate::workflows::games::game_view::GameView;
use crate::workflows::games::players;

pub fn endpoint() -> Function {
    Endpoint::get("/api/game/list", Access::User, "List a venue's games that have room, soonest first")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<GameView>> {
    // No game is longer than a day.
    let from = Some(items::position(tx.now() - TimeDelta::days(1)));
    let span = Span { from, newest_first: false, ..page_span(input.cursor, input.limit)? };
    let mut page = call.app.store.page(&items::games_at(&input.venue_id), &span).await?;
    let members = page.items.iter().flat_map(|game| game.members()).collect();
    let hidden = players::hidden(&tx, call.user_id()?, members).await?;
    page.items.retain(|game| {
        let is_open = game.has_room() && !game.is_over() && tx.now() < game.time.end;
        is_open && !game.members().any(|member_id| hidden.contains(member_id))
    });
    let mut items = GameView::all(&tx, &call, &page.items).await?;
    items.retain(|game| !game.players.iter().any(|place| place.is_host && place.player.is_silenced));
    Ok(Paged { items, next: page.next })
}
