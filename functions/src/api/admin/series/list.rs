use nightdesk_domain::classes::Series;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/series/list",
        Access::Staff(Permission::Manage),
        "List a venue's series, newest first",
    )
    .query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<Revised<Series>>> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    Ok(Paged::of(
        call.app.store.page(&items::series_at(&scope), &page_span(input.cursor, input.limit)?).await?,
        Revised::from,
    ))
}
