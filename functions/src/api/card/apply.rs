use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::money::customer_links;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Pay for an unpaid visit or extension with a card, as far as it goes. Do this before a coupon or any money";
    Endpoint::post("/api/card/apply", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// Leave it out to take all cards and vouchers off an unpaid visit.
    card_id: Option<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let mut visit = visits::own(&tx, &call, &input.order_id).await?;
    visit.take_up();
    match &input.card_id {
        Some(card_id) => {
            visits::with_card(&tx, &mut visit, card_id, |visit, listing, context| {
                visit.use_card(card_id, listing, context)
            })
            .await?;
            customer_links::note_visit(&tx, call.user_id()?, &visit.order.scope).await?;
        }
        None => visits::change(&tx, &mut visit, |visit, context| visit.remove_cards(context)).await?,
    }
    Ok(OrderView::of_visit(&visit, tx.now()))
}
