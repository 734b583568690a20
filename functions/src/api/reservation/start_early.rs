use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Hold the time from now until your reservation starts; then pay for it";
    Endpoint::post("/api/reservation/start-early", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    visits::sell_more(&tx, &mut visit, Visit::start_early).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
