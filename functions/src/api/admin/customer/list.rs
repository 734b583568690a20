use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::workflows::accounts::{self, scopes};
use crate::workflows::money::customer_links::{self, Customer};

pub fn endpoint() -> Function {
    let summary =
        "List those who have paid you, latest first, or find one by phone. The platform lists every user";
    Endpoint::get("/api/admin/customer/list", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Option<Id>,
    venue_id: Option<Id>,
    phone: Option<Phone>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<Customer>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), input.venue_id.as_ref()).await?;
    if let Some(phone) = input.phone {
        let found = Vec::from_iter(accounts::find(&tx, &phone.identity()).await?.map(|user| user.user_id));
        return Ok(customer_links::known(&tx, &call, &found)
            .await?
            .into_iter()
            .map(Customer::from)
            .collect());
    }
    let span = page_span(input.cursor, input.limit)?;
    let Some(scope) = scope else {
        return Ok(Paged::of(call.app.store.page(&items::users(), &span).await?, Customer::from));
    };
    let page = call.app.store.page(&items::customers_of(&scope), &span).await?;
    let users = tx
        .peek_all(page.items.iter().map(|customer_link| items::user(&customer_link.user_id)).collect())
        .await?;
    Ok(Paged { items: users.into_iter().map(Customer::from).collect(), next: page.next })
}
