use nightdesk_domain::home_services::Plan;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::get("/api/admin/plan/list", Access::Staff(Permission::Own), "List a merchant's plans")
        .query(read)
}

async fn read(tx: Tx, call: Call, input: MerchantPage) -> Result<Paged<Revised<Plan>>> {
    let scope = scopes::merchant(&tx, &call, &input.merchant_id).await?;
    Ok(Paged::of(
        call.app.store.page(&items::plans_of(&scope), &page_span(input.cursor, input.limit)?).await?,
        Revised::from,
    ))
}
