use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "List a merchant's jobs, latest first. Jobs for now that have no worker are the platform's";
    Endpoint::get("/api/admin/job/list", Access::Staff(Permission::Own), summary)
        .open_to_accountants()
        .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// If left out, your own merchant or, for an administrator, the platform.
    merchant_id: Option<Id>,
    /// Only jobs that are booked for, or were ordered at, then or earlier.
    through: Option<Moment>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<OrderView>> {
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?;
    let list = items::jobs_at(&scope.map_or(Merchant::platform_id(), |scope| scope.merchant_id));
    let span = Span {
        through: input.through.map(|moment| items::position(moment.0)),
        ..page_span(input.cursor, input.limit)?
    };
    let mut page = call.app.store.page(&list, &span).await?;
    // The index lags, and a job that is handed back changes hands.
    page.items.retain(|order: &AnyOrder| call.manages(&order.order().scope));
    Ok(Paged::of(page, |order| OrderView::of(&order, tx.now())))
}
