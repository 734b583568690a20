use crate::prelude::*;
use crate::views::drinks::DrinkOrder;
use crate::workflows::{mall, orders};

pub fn endpoint() -> Function {
    let summary = "Record that you are bringing an order of drinks to its room";
    Endpoint::post("/api/admin/drinks/deliver", Access::Staff(Permission::Manage), summary).command(decide)
}

async fn decide(tx: Tx, call: Call, input: OrderInput) -> Result<DrinkOrder> {
    let not_found = || Refusal::not_found("order");
    let mut order = mall::only_mall(orders::any(&tx, &input.order_id).await?)?;
    let venue_id = order.room.as_ref().ok_or_else(not_found)?.venue_id.clone();
    let scope = tx.peek_required(items::venue(&venue_id)).await?.scope();
    call.authorize(Some(&scope), "order")?;
    mall::change(&tx, &mut order, |order, context| order.end_handover(true, context.outbox.now)).await?;
    call.audit(&tx, Some(&scope), &input.order_id, None)?;
    Ok(DrinkOrder::of(&order, tx.now()).ok_or_else(not_found)?)
}
