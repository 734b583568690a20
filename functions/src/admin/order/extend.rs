use nightdesk_domain::order::Actor;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/order/extend",
        Access::Staff(Duty::Manage),
        "Extend a visit, as a gift or to be paid for",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    minutes: u32,
    /// Otherwise the extension falls due, as if the customer had asked.
    free: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut visit = visits::managed(&tx, &call, &input.order_id).await?;
    let by = if input.free { Actor::Venue } else { Actor::Customer };
    visits::sell_more(&tx, &mut visit, |visit, listing, scene| {
        visit.extend(input.minutes, by, listing, scene)
    })
    .await?;
    call.audit(&tx, Some(&visit.order.scope), visit.id(), Some(input.reason))?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
