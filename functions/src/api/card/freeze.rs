use nightdesk_domain::orders::Actor;

use crate::prelude::*;
use crate::views::card::CardView;
use crate::workflows::{cards, orders};

pub fn endpoint() -> Function {
    let summary = "Freeze your card or thaw it. It gains the whole days for which it was frozen";
    Endpoint::post("/api/card/freeze", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    card_id: Id,
    frozen: bool,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<CardView> {
    let mut card = cards::only_card(orders::own(&tx, &call, &input.card_id).await?)?;
    cards::set_frozen(&tx, &mut card, input.frozen, Actor::Customer).await?;
    Ok(CardView::of(&card, tx.now()))
}
