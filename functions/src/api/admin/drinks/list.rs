use nightdesk_domain::mall::SubOrderState;

use crate::prelude::*;
use crate::views::drinks::DrinkOrder;
use crate::workflows::accounts::scopes;
use crate::workflows::mall;

pub fn endpoint() -> Function {
    let summary = "List the paid drinks that staff have yet to bring, oldest first";
    Endpoint::get("/api/admin/drinks/list", Access::Staff(Permission::Manage), summary).query(read)
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<DrinkOrder>> {
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    let list = items::shop_orders(&venue.merchant_id, Some(SubOrderState::ToShip));
    // They are refunded within the hour, so they are among the latest.
    let mut latest = call.app.store.page(&list, &page_span(None, Some(100))?).await?.items;
    latest.reverse();
    let mut waiting = Vec::new();
    for order in tx.peek_all(latest.iter().map(|entry| items::order(&entry.order_id)).collect()).await? {
        let order = mall::only_mall(order)?;
        if order.room.as_ref().is_some_and(|room| room.venue_id == venue.venue_id)
            && order.handover_deadline().is_some()
        {
            waiting.extend(DrinkOrder::of(&order, tx.now()));
        }
    }
    Ok(waiting.into_iter().collect())
}
