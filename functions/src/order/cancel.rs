use nightdesk_domain::visit::Actor;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post("/api/order/cancel", Access::User, "Cancel an order, with the refund that its terms give")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    visits::change(&tx, &mut visit, |visit, scene| visit.cancel(Actor::Customer, scene)).await?;
    Ok(OrderView::of(&visit, tx.now()))
}
