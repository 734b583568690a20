use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/order/list",
        Access::Staff(Duty::Manage),
        "List a venue's visits, latest start first",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// Only visits that start then or earlier.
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
        .page(&items::visits_at(&scope), &Span { through, ..page_span(input.cursor, input.limit)? })
        .await?;
    Ok(Paged::of(page, |visit| OrderView::of(&visit, tx.now())))
}
