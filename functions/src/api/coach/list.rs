use nightdesk_domain::classes::Coach;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/coach/list",
        Access::Public,
        "List a venue's coaches and the training that they offer",
    )
    .query(read)
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<Revised<Coach>>> {
    tx.peek_required(items::venue(&input.venue_id)).await?;
    Ok(call
        .app
        .store
        .all(&items::coaches(&input.venue_id), Span::default())
        .await?
        .into_iter()
        .map(Revised::from)
        .collect())
}
