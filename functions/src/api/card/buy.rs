use nightdesk_domain::orders::OrderSummary;
use nightdesk_domain::refusal::require;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::{cards, orders, settings};

pub fn endpoint() -> Function {
    let summary = "Order a card or a day ticket, then pay. Asking again gives the order that is unpaid";
    Endpoint::post("/api/card/buy", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    product_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let (user_id, now) = (call.user_id()?, tx.now());
    tx.prefetch(items::customer_account(user_id));
    tx.prefetch(items::settings());
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    let product = tx.peek_required(items::card_product(&venue.merchant_id, &input.product_id)).await?;
    let business = if product.opens_door() { Business::Classes } else { Business::Visits };
    settings::load(&tx).await?.businesses.require(business)?;
    require(product.is_sold_at(&venue.venue_id), Reason::NotOnSale)?;

    let is_same = |order: &AnyOrder| matches!(order, AnyOrder::Card(card) if card.product == product && card.due(now).is_some());
    if let Some(order) = orders::repeated(&tx, user_id, is_same).await?.first() {
        return Ok(OrderView::of(order, now));
    }
    orders::customer_account(&tx, user_id).await?.require_welcome(&venue.merchant_id)?;
    orders::admit(&tx, user_id).await?;
    cards::require_room(&tx, user_id, &venue.merchant_id).await?;
    let card = cards::open(&tx, tx.new_id(), user_id, product, &venue).await?;
    // It would miss a thaw that came before its payment.
    if card.frozen.is_some() {
        return Err(Reason::WrongState
            .saying(phrase!("Thaw your card before you renew it.", "请先解冻，再续卡。"))
            .into());
    }
    cards::save(&tx, &card).await?;
    Ok(OrderView::of_card(&card, now))
}
