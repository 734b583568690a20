use nightdesk_domain::order::{Actor, OrderChange};

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::post("/api/order/cancel", Access::User, "Cancel an order, with the refund that its terms give")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    orders::change(&tx, &mut order, OrderChange::Cancel(Actor::Customer)).await?;
    Ok(OrderView::of(&order, tx.now()))
}
