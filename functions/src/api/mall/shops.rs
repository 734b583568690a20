use nightdesk_domain::mall::Shop;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/mall/shops", Access::Public, "List the shops that are open").query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<Shop>> {
    let mut page = call
        .app
        .store
        .page(&items::shops(None), &Span { newest_first: false, ..page_span(input.cursor, input.limit)? })
        .await?;
    page.items.retain(|shop| shop.is_open);
    Ok(page.into())
}
