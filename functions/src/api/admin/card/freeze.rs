use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::orders::{Actor, OrderSummary};

use crate::prelude::*;
use crate::views::card::CardView;
use crate::workflows::accounts::scopes;
use crate::workflows::messaging::inbox;
use crate::workflows::{cards, orders};

pub fn endpoint() -> Function {
    let summary = "Freeze a member's card for up to a year, or thaw it";
    Endpoint::post("/api/admin/card/freeze", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    card_id: Id,
    frozen: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<CardView> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let card = orders::any(&tx, &input.card_id).await?.into_card();
    let mut card = card
        .filter(|card| card.product.merchant_id == scope.merchant_id)
        .ok_or_else(|| Refusal::not_found("order"))?;
    if card.frozen.is_some() != input.frozen {
        inbox::notify(
            &tx,
            &card.order.customer_id,
            Notice::CardFrozen { card: card.description(), frozen: input.frozen },
        )
        .await?;
    }
    cards::set_frozen(&tx, &mut card, input.frozen, Actor::Venue).await?;
    call.audit(&tx, Some(&scope), &input.card_id, Some(input.reason))?;
    Ok(CardView::of(&card, tx.now()))
}
