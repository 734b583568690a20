use nightdesk_domain::orders::OrderSummary;

use crate::prelude::*;
use crate::views::card::CardView;
use crate::workflows::{cards, visits};

pub fn endpoint() -> Function {
    let summary = "List your cards and voucher credits, with what each would pay of a visit";
    Endpoint::get("/api/card/mine", Access::User, summary).query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// A visit with something due. Only its merchant's cards are then listed.
    order_id: Option<Id>,
}

#[derive(Serialize, JsonSchema)]
struct OwnCard {
    #[serde(flatten)]
    card: CardView,
    /// Null without an order, or if the card cannot pay for it.
    offer: Option<CardOffer>,
    /// Why it cannot.
    refusal: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct CardOffer {
    /// What it would take from the card.
    minutes: u32,
    /// What would still be due, with any deposit.
    rest_fen: Fen,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<OwnCard>> {
    let visit = match &input.order_id {
        Some(order_id) => Some(visits::own(&tx, &call, order_id).await?),
        None => None,
    };
    let mut held =
        cards::held_by(&tx, call.user_id()?, visit.as_ref().map(|visit| &visit.order.scope.merchant_id))
            .await?;
    held.sort_by_key(|card| card.life.end);
    let mut own = Vec::new();
    for card in held {
        let (mut offer, mut refusal) = (None, None);
        if let Some(mut visit) = visit.clone() {
            let before = visit.minutes_of(card.id());
            let tried = visits::with_card(&tx, &mut visit, card.id(), |visit, listing, context| {
                visit.use_card(card.id(), listing, context)
            })
            .await;
            tx.discard();
            match tried {
                Err(Error::Refused(cause)) => refusal = Some(cause.message.into_language(call.language)),
                tried => {
                    let rest_fen = visit.payable(tx.now()).map_or(0, |due| due.amount_fen);
                    offer =
                        Some(tried.map(|()| CardOffer {
                            minutes: visit.minutes_of(card.id()) - before,
                            rest_fen,
                        })?);
                }
            }
        }
        own.push(OwnCard { card: CardView::of(&card, tx.now()), offer, refusal });
    }
    Ok(own.into_iter().collect())
}
