use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::scopes;
use crate::workflows::money::customer_links::{self, Customer};
use crate::workflows::money::ledger;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "A customer of yours, with a page of their orders that lie in your scope, newest first";
    Endpoint::get("/api/admin/customer/detail", Access::Staff(Permission::Manage), summary).query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    user_id: Id,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct CustomerRecord {
    #[serde(flatten)]
    customer: Customer,
    /// With your merchant, where it lowers deposits. The platform sees the highest.
    standing: u32,
    /// For the platform only.
    wallet_fen: Option<Fen>,
    /// Filtered after it is read, so it can be empty and still have a `next`.
    orders: Paged<OrderView>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<CustomerRecord> {
    let user_id = &input.user_id;
    tx.prefetch(items::customer_account(user_id));
    tx.prefetch(items::wallet(user_id));
    let user = customer_links::known(&tx, &call, std::slice::from_ref(user_id)).await?.pop();
    let user = user.ok_or_else(|| Refusal::not_found("customer"))?;
    let mut page =
        call.app.store.page(&items::orders_of(user_id), &page_span(input.cursor, input.limit)?).await?;
    page.items.retain(|order| call.authorize(Some(&order.order().scope), "order").is_ok());
    let wallet = ledger::wallet(&tx, user_id).await?;
    Ok(CustomerRecord {
        customer: user.into(),
        standing: standing(&tx, &call, user_id).await?,
        wallet_fen: call.authorize(None, "wallet").ok().map(|()| wallet.paid_fen + wallet.bonus_fen),
        orders: Paged::of(page, |order| OrderView::of(&order, tx.now())),
    })
}

async fn standing(tx: &Tx, call: &Call, user_id: &Id) -> Result<u32> {
    let customer_account = orders::customer_account(tx, user_id).await?;
    let mut merchant_ids = Vec::new();
    for role in call.roles() {
        match scopes::of_role(tx, role).await? {
            Some(scope) => merchant_ids.push(scope.merchant_id),
            None => merchant_ids.extend(customer_account.standing_at.keys().cloned()),
        }
    }
    Ok(merchant_ids
        .iter()
        .map(|id| customer_account.standing_with(id))
        .max()
        .unwrap_or(customer_account.standing))
}
