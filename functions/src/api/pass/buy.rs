use nightdesk_domain::classes::{PassContext, PassOrder};
use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::orders::OrderSummary;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::classes::passes;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/pass/buy",
        Access::User,
        "Order a pass, then pay. Asking again gives the order that is unpaid",
    )
    .in_business(Business::Classes)
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    product_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let user_id = call.user_id()?;
    let now = tx.now();
    tx.prefetch(items::member(user_id));
    tx.prefetch(items::customer_account(user_id));
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    let product = tx.peek_required(items::pass_product(&venue.merchant_id, &input.product_id)).await?;

    let is_same = |order: &AnyOrder| matches!(order, AnyOrder::Pass(pass) if pass.product == product && pass.due(now).is_some());
    if let Some(order) = orders::repeated(&tx, user_id, is_same).await?.first() {
        return Ok(OrderView::of(order, now));
    }
    orders::customer_account(&tx, user_id).await?.require_welcome(&venue.merchant_id)?;
    orders::admit(&tx, user_id).await?;
    let mut context = PassContext { member: passes::member(&tx, user_id).await?, outbox: Outbox::new(now) };
    let order = AnyOrder::Pass(PassOrder::open(tx.new_id(), product, &venue, &mut context)?);
    let view = OrderView::of(&order, now);
    orders::save(&tx, order).await?;
    Ok(view)
}
