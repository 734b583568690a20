use nightdesk_domain::orders::Actor;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits::{self, booking};

pub fn endpoint() -> Function {
    let summary = "Move a visit or reservation to another resource, at the price that it was sold at";
    Endpoint::post("/api/admin/order/relocate", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    resource_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut visit = visits::managed(&tx, &call, &input.order_id).await?;
    booking::move_visit(&call.app, &tx, &mut visit, &input.resource_id, Actor::Venue).await?;
    call.audit(&tx, Some(&visit.order.scope), visit.id(), Some(input.reason))?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
