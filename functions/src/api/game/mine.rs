use crate::prelude::*;
use crate::workflows::games;
use crate::workflows::games::game_view::GameView;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/game/mine",
        Access::User,
        "List your games, past ones with their results, newest first",
    )
    .query(read)
}

async fn read(tx: Tx, call: Call, input: PageInput) -> Result<Paged<GameView>> {
    let user_id = call.user_id()?;
    let page =
        call.app.store.page(&items::participations(user_id), &page_span(input.cursor, input.limit)?).await?;
    let mut shown = Vec::new();
    for game in tx.peek_all(page.items.iter().map(|own| items::game(&own.game_id)).collect()).await? {
        if game.place_of(user_id).is_some()
            || !game.is_over() && !games::meets_a_block(&tx, &game, user_id).await?
        {
            shown.push(game);
        }
    }
    Ok(Paged { items: GameView::all(&tx, &call, &shown).await?, next: page.next })
}
