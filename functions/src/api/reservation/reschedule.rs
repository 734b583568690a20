use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;
use crate::workflows::visits::rescheduling::{self, RescheduleInput};

pub fn endpoint() -> Function {
    let summary =
        "Move a reservation that could still be cancelled free. If that costs more, then pay the difference";
    Endpoint::post("/api/reservation/reschedule", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: RescheduleInput) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    rescheduling::reschedule(&call.app, &tx, &mut visit, &input).await?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
