use nightdesk_domain::games::RealName;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/real-name/list",
        Access::Staff(Permission::Administer),
        "List the real names that wait for a verdict, oldest first",
    )
    .query(read)
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<RealName>> {
    let span = Span { newest_first: false, ..page_span(input.cursor, input.limit)? };
    let mut page = call.app.store.page(&items::real_name_claims(), &span).await?;
    page.items.retain(|name| name.claim.is_some());
    Ok(page.into())
}
