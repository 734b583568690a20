use nightdesk_domain::orders::OrderChange;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::loyalty::tiers;
use crate::workflows::orchestration::any_order;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary =
        "Take your tier's discount on an unpaid order, in place of a coupon. A visit has its own already";
    Endpoint::post("/api/order/use-membership", Access::User, summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<OrderView> {
    tx.prefetch(items::settings());
    tx.prefetch(items::customer_account(call.user_id()?));
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    let discount = tiers::tier_discount(&tx, &order).await?;
    any_order::change(&tx, &mut order, OrderChange::Discount(Some(discount))).await?;
    Ok(OrderView::of(&order, tx.now()))
}
