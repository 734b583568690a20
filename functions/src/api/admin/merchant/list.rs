use nightdesk_domain::accounts::merchant::Merchant;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/admin/merchant/list", Access::Staff(Permission::Administer), "List the merchants")
        .query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<Revised<Merchant>>> {
    Ok(Paged::of(
        call.app.store.page(&items::merchants(), &page_span(input.cursor, input.limit)?).await?,
        Revised::from,
    ))
}
