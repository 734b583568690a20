use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::get("/api/order/detail", Access::User, "Read one of your orders").query(read)
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    visits::catch_up(&tx, &mut visit).await?;
    Ok(OrderView::of(&visit, tx.now()))
}
