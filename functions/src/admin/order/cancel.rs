use nightdesk_domain::visit::Canceller;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/order/cancel",
        Access::Staff(Duty::Manage),
        "Cancel an order with a full refund",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    visits::overrule(&tx, &call, &input.order_id, input.reason, |visit, scene| {
        visit.cancel(Canceller::Venue, scene)
    })
    .await
}
