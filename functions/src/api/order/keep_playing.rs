use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Stay on past the grace, billed by the minute, and not be checked out";
    Endpoint::post("/api/order/keep-playing", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    visits::change(&tx, &mut visit, Visit::keep_playing).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
