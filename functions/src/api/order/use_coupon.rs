use nightdesk_domain::orders::OrderChange;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;
use crate::workflows::orders::{self, coupons};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/order/use-coupon",
        Access::User,
        "Put one of your coupons on an unpaid order of any kind",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// Leave it out to take the coupon off again.
    coupon_id: Option<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    if let Some(coupon_id) = &input.coupon_id {
        tx.prefetch(items::coupon(coupon_id));
        tx.prefetch(items::customer_coupon(call.user_id()?, coupon_id));
    }
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    let discount = match &input.coupon_id {
        Some(coupon_id) => Some(coupons::discount(&tx, coupon_id, &order).await?),
        None => None,
    };
    any_order::change(&tx, &mut order, OrderChange::Discount(discount)).await?;
    Ok(OrderView::of(&order, tx.now()))
}
