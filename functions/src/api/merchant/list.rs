use nightdesk_domain::accounts::merchant::Merchant;

use crate::prelude::*;

pub fn endpoint() -> Function {
    Endpoint::get("/api/merchant/list", Access::Public, "List the merchants, to whom a worker can apply")
        .query(read)
}

#[derive(Serialize, JsonSchema)]
struct PublicMerchant {
    merchant_id: Id,
    name: Name,
}

async fn read(_: Tx, call: Call, input: PageInput) -> Result<Paged<PublicMerchant>> {
    let span = Span { newest_first: false, ..page_span(input.cursor, input.limit)? };
    let mut page = call.app.store.page(&items::merchants(), &span).await?;
    page.items.retain(|merchant| merchant.merchant_id != Merchant::platform_id());
    Ok(Paged::of(page, |Merchant { merchant_id, name, .. }| PublicMerchant { merchant_id, name }))
}
