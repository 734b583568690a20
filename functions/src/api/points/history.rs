use nightdesk_domain::loyalty::PointMove;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/points/history",
        Access::User,
        "List the points that you have earned and spent, newest first",
    )
    .query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<PointMove>> {
    let span = page_span(input.cursor, input.limit)?;
    Ok(call.app.store.page(&items::point_moves(call.user_id()?), &span).await?.into())
}
