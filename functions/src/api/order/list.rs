use nightdesk_domain::orders::OrderKind;
use nightdesk_domain::registry::AnyOrder;
use serde_json::json;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::get("/api/order/list", Access::User, "List your orders, newest first").query(read)
}

/// A page is filtered after it is read, so it can be short or empty and still have a `next`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    kind: Option<OrderKind>,
    state: Option<Name>,
    /// Only those on which something is to pay now, debts first. They come in one page.
    #[serde(default)]
    due: bool,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<OrderView>> {
    let user_id = call.user_id()?;
    let span = page_span(input.cursor, input.limit)?;
    let view = |order: AnyOrder| OrderView::of(&order, tx.now());
    let mut orders = if input.due {
        let customer_account = orders::customer_account(&tx, user_id).await?;
        let keys = customer_account
            .debts
            .iter()
            .chain(customer_account.open_orders(tx.now()))
            .map(items::order)
            .collect();
        tx.peek_all(keys).await?.into_iter().map(view).filter(|order| order.due_fen > 0).collect()
    } else {
        Paged::of(call.app.store.page(&items::orders_of(user_id), &span).await?, view)
    };
    orders.items.retain(|order| {
        input.kind.is_none_or(|kind| kind == order.kind)
            && input.state.as_ref().is_none_or(|state| json!(state) == json!(order.state))
    });
    Ok(orders)
}
