use nightdesk_domain::loyalty::AffiliateLink;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/affiliate/list",
        Access::Staff(Permission::Administer),
        "List affiliate links with their clicks",
    )
    .query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<Revised<AffiliateLink>>> {
    let span = Span { newest_first: false, ..page_span(input.cursor, input.limit)? };
    Ok(Paged::of(call.app.store.page(&items::affiliate_links(), &span).await?, Revised::from))
}
