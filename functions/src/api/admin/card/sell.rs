use nightdesk_domain::money::method::Method;
use nightdesk_domain::orders::Purchase;
use nightdesk_domain::refusal::require;
use nightdesk_domain::text::Phone;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::accounts::{memberships, scopes};
use crate::workflows::cards;

pub fn endpoint() -> Function {
    let summary = "Sell a card for cash. A new phone becomes a member";
    Endpoint::post("/api/admin/card/sell", Access::Staff(Permission::Manage), summary).command(decide)
}

/// Give `user_id` for a member, or `phone` for anyone.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    product_id: Id,
    user_id: Option<Id>,
    phone: Option<Phone>,
    /// With `phone`, what staff call the member.
    name: Option<Name>,
    /// The price that staff were shown.
    expected_fen: Option<Fen>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    let scope = venue.scope();
    let product = tx.peek_required(items::card_product(&venue.merchant_id, &input.product_id)).await?;
    require(product.is_sold_at(&venue.venue_id), Reason::NotOnSale)?;
    require(input.expected_fen.is_none_or(|fen| fen == product.price_fen), Reason::PriceChanged)?;
    let user_id =
        memberships::named(&tx, &call, &scope, input.user_id.as_ref(), input.phone.as_ref(), input.name)
            .await?;
    cards::require_room(&tx, &user_id, &venue.merchant_id).await?;

    let mut card = cards::open(&tx, tx.new_id(), &user_id, product, &venue).await?;
    card.order.made_by_staff();
    cards::change(&tx, &mut card, |card, outbox| card.prepay(Method::Cash, outbox)).await?;
    call.audit(&tx, Some(&scope), card.id(), None)?;
    Ok(OrderView::of_card(&card, tx.now()))
}
