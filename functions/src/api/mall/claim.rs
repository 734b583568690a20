use nightdesk_domain::mall::{ClaimKind, ClaimLine};
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::personal_data;
use crate::workflows::{mall, orders};

pub fn endpoint() -> Function {
    Endpoint::post("/api/mall/claim", Access::User, "Ask one shop for a refund or a return, of all or a part")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    shop_id: Id,
    kind: ClaimKind,
    lines: Vec<ClaimLine>,
    #[serde(default)]
    with_shipping: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let Input { order_id, shop_id, kind, lines, with_shipping, reason } = input;
    tx.prefetch(items::order(&order_id));
    let mut notes = personal_data::order_notes(&tx, call.user_id()?, &order_id).await?;
    notes.claims.insert(shop_id.clone(), reason);
    tx.put(&notes)?;
    let mut order = mall::only_mall(orders::own(&tx, &call, &order_id).await?)?;
    mall::change(&tx, &mut order, |order, _| order.claim(&shop_id, kind, lines, with_shipping, tx.now()))
        .await?;
    Ok(OrderView::of(&AnyOrder::Mall(order), tx.now()))
}
