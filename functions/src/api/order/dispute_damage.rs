use nightdesk_domain::orders::notes::OrderNotes;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::personal_data;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary =
        "Dispute a charge for damage. Until the platform decides, it does not keep you from ordering";
    Endpoint::post("/api/order/dispute-damage", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    text: Note,
}

async fn decide(tx: Tx, call: Call, Input { order_id, text }: Input) -> Result<OrderView> {
    let user_id = call.user_id()?;
    tx.prefetch(items::order_notes(user_id, &order_id));
    let mut visit = visits::own(&tx, &call, &order_id).await?;
    visits::change(&tx, &mut visit, |visit, context| visit.order.dispute_damage(&mut context.outbox)).await?;
    let notes = personal_data::order_notes(&tx, user_id, &order_id).await?;
    tx.put(&OrderNotes { damage_objection: Some(text), ..notes })?;
    Ok(OrderView::of_visit(&visit, tx.now()))
}
