use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post("/api/order/checkout", Access::User, "Leave now: the power goes off and the bill settles")
        .command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    visits::change(&tx, &mut visit, Visit::check_out).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
