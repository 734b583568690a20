use nightdesk_domain::venues::Venue;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get("/api/admin/venue/list", Access::Staff(Permission::Own), "List a merchant's venues")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: scopes::OwnerPage) -> Result<Paged<Revised<Venue>>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?;
    let venues = items::venues(scope.as_ref().map(|scope| &scope.merchant_id));
    Ok(Paged::of(call.app.store.page(&venues, &page_span(input.cursor, input.limit)?).await?, Revised::from))
}
