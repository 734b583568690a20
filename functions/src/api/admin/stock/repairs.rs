use nightdesk_domain::inventory::stock::StockMove;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/stock/repairs",
        Access::Staff(Permission::Administer),
        "List what the nightly recount has put right, newest first",
    )
    .query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<StockMove>> {
    Ok(call.app.store.page(&items::stock_repairs(), &page_span(input.cursor, input.limit)?).await?.into())
}
