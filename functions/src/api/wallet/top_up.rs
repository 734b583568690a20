use nightdesk_domain::refusal::require;
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::wallet::TopUp;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::{orders, settings};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/wallet/top-up",
        Access::User,
        "Order a top-up, then pay. Asking again gives the order that is unpaid",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    amount_fen: Fen,
    /// For stored value there, which makes you its member. The platform's wallet if left out.
    merchant_id: Option<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    let user_id = call.user_id()?;
    let now = tx.now();
    tx.prefetch(items::settings());
    let is_same = |order: &AnyOrder| matches!(order, AnyOrder::TopUp(earlier) if (earlier.amount_fen, earlier.merchant_id()) == (input.amount_fen, input.merchant_id.as_ref()));
    if let Some(order) = orders::repeated(&tx, user_id, is_same).await?.first() {
        return Ok(OrderView::of(order, now));
    }
    let settings = settings::load(&tx).await?;
    let customer_account = orders::customer_account(&tx, user_id).await?;
    let mut merchant = None;
    if let Some(merchant_id) = &input.merchant_id {
        tx.prefetch(items::merchant_settings(merchant_id));
        tx.peek_required(items::merchant(merchant_id)).await?;
        customer_account.require_welcome(merchant_id)?;
        // With no venue, there would be nowhere to spend it.
        let venues = call.app.store.positions(&items::venues(Some(merchant_id)), &Span::first(1)).await?;
        require(!venues.items.is_empty(), Reason::SwitchedOff)?;
        merchant = Some(settings::of_merchant(&tx, merchant_id).await?);
    }
    let terms = match &merchant {
        Some(merchant) => merchant.top_up_terms(&settings),
        None => settings.top_up_terms(customer_account.allowance.at(now)),
    };
    let order = AnyOrder::TopUp(TopUp::open(tx.new_id(), user_id, input.amount_fen, terms, now)?);
    orders::admit(&tx, user_id).await?;
    let view = OrderView::of(&order, now);
    orders::save(&tx, order).await?;
    Ok(view)
}
