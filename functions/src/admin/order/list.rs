use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/order/list",
        Access::Staff(Duty::Manage),
        "List a venue's orders, latest first: visits by their start",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// Only orders of then or earlier.
    through: Option<Moment>,
    cursor: Option<String>,
    limit: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<OrderView>> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let through = input.through.map(|moment| items::position(moment.0));
    let page = call
        .app
        .store
        .page(&items::orders_at(&scope), &Span { through, ..page_span(input.cursor, input.limit)? })
        .await?;
    Ok(Paged::of(page, |order| OrderView::of(&order, tx.now())))
}
