use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::{any_order, provider};
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/order/start",
        Access::User,
        "Ask the provider now whether the order is paid. Safe to repeat",
    )
    .with_capability(Capability::Wechat)
    .handler(handle)
}

async fn handle(call: Call, input: OrderInput) -> Result<Reply<OrderView>> {
    let call = &call;
    let order_id = &input.order_id;
    provider::sync_payments(&call.app, orders::own(&call.app.snapshot(), call, order_id).await?.order())
        .await?;
    call.reply(|tx| async move {
        let mut order = orders::own(&tx, call, order_id).await?;
        any_order::catch_up(&tx, &mut order).await?;
        Ok(OrderView::of(&order, tx.now()))
    })
    .await
}
