use nightdesk_domain::orders::customer_account::CustomerAccount;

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
    /// Those of your merchants that have banned them.
    banned_by: Vec<Id>,
    /// For the platform only.
    wallet_fen: Option<Fen>,
    /// Filtered after it is read, so it can be empty and still have a `next`.
    orders: Paged<OrderView>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<CustomerRecord> {
    let user_id = &input.user_id;
    tx.prefetch(items::customer_account(user_id));
    tx.prefetch(items::wallet(user_id, None));
    let user = customer_links::known(&tx, &call, std::slice::from_ref(user_id)).await?.pop();
    let user = user.ok_or_else(|| Refusal::not_found("customer"))?;
    let mut page =
        call.app.store.page(&items::orders_of(user_id), &page_span(input.cursor, input.limit)?).await?;
    page.items.retain(|order| call.authorize(Some(&order.order().scope), "order").is_ok());
    let wallet = ledger::wallet(&tx, user_id, None).await?;
    let account = orders::customer_account(&tx, user_id).await?;
    let merchant_ids = own_merchants(&tx, &call, &account).await?;
    let standing = merchant_ids.iter().map(|id| account.standing_with(id)).max().unwrap_or(account.standing);
    let banned_by = account.banned_by.into_iter().filter(|id| merchant_ids.contains(id)).collect();
    Ok(CustomerRecord {
        customer: user.into(),
        standing,
        banned_by,
        wallet_fen: call.authorize(None, "wallet").ok().map(|()| wallet.paid_fen + wallet.bonus_fen),
        orders: Paged::of(page, |order| OrderView::of(&order, tx.now())),
    })
}

/// For the platform, every merchant with which the customer has a record.
async fn own_merchants(tx: &Tx, call: &Call, account: &CustomerAccount) -> Result<Vec<Id>> {
    let mut merchant_ids = Vec::new();
    for role in call.roles() {
        match scopes::of_role(tx, role).await? {
            Some(scope) => merchant_ids.push(scope.merchant_id),
            None => merchant_ids.extend(account.standing_at.keys().chain(&account.banned_by).cloned()),
        }
    }
    Ok(merchant_ids)
}
