use nightdesk_domain::orders::Actor;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits::{self, booking};

pub fn endpoint() -> Function {
    let summary = "Move to a free table. Money carries over, and each part is priced at its own table";
    Endpoint::post("/api/order/change-table", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    resource_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    booking::move_visit(&call.app, &tx, &mut visit, &input.resource_id, Actor::Customer).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
