use nightdesk_domain::order::OrderKind;
use serde_json::json;

use crate::prelude::*;
use crate::views::order::OrderView;

pub fn endpoint() -> Function {
    Endpoint::get("/api/order/list", Access::User, "List your orders, newest first").query(read)
}

/// A page is filtered after it is read, so it can be short or empty and still have a `next`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    kind: Option<OrderKind>,
    state: Option<Name>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<OrderView>> {
    let page = call
        .app
        .store
        .page(&items::orders_of(call.user_id()?), &page_span(input.cursor, input.limit)?)
        .await?;
    let mut orders = Paged::of(page, |order| OrderView::of(&order, tx.now()));
    orders.items.retain(|order| {
        input.kind.is_none_or(|kind| kind == order.kind)
            && input.state.as_ref().is_none_or(|state| json!(state) == json!(order.state))
    });
    Ok(orders)
}
