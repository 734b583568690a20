use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::get("/api/order/detail", Access::User, "Read one of your orders").query(read)
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    orders::catch_up(&tx, &mut order).await?;
    Ok(OrderView::of(&order, tx.now()))
}
