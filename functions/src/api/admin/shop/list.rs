use nightdesk_domain::mall::Shop;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get("/api/admin/shop/list", Access::Staff(Permission::Own), "List a merchant's shops, or all")
        .open_to_accountants()
        .query(read)
}

async fn read(tx: Tx, call: Call, input: scopes::OwnerPage) -> Result<Paged<Revised<Shop>>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?;
    Ok(Paged::of(
        call.app.store.page(&items::shops(scope.as_ref()), &page_span(input.cursor, input.limit)?).await?,
        Revised::from,
    ))
}
