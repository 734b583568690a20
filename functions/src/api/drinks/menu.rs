use nightdesk_domain::venues::drinks::Handover;

use crate::prelude::*;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "See which shop has the drinks for a running visit, and how they are handed over. `mall/products` lists them";
    Endpoint::get("/api/drinks/menu", Access::User, summary).query(read)
}

#[derive(Serialize, JsonSchema)]
struct DrinksMenu {
    shop_id: Id,
    handover: Handover,
}

async fn read(tx: Tx, call: Call, input: OrderInput) -> Result<DrinksMenu> {
    let visit = visits::admitting(&tx, call.user_id()?, &input.order_id).await?;
    let drinks = tx.peek_required(items::venue(&visit.venue_id)).await?.drinks.ok_or(Reason::SwitchedOff)?;
    Ok(DrinksMenu { shop_id: drinks.shop_id, handover: drinks.handover })
}
