use nightdesk_domain::orders::OrderChange;
use nightdesk_domain::refusal::within;

use crate::prelude::*;
use crate::views::order::OrderView;
use crate::workflows::orchestration::any_order;
use crate::workflows::orders;
use crate::workflows::wallet::balances::Balances;

pub fn endpoint() -> Function {
    let summary = "Pay what is due, or a part of it, from your stored value and then your wallet. `/api/order/pay` then takes the rest";
    Endpoint::post("/api/order/pay-from-wallet", Access::User, summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    /// All that is due if left out.
    amount_fen: Option<Fen>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<OrderView> {
    input.amount_fen.map_or(Ok(()), |amount_fen| within("amount_fen", amount_fen, 1..=Fen::MAX))?;
    tx.prefetch(items::wallet(call.user_id()?, None));
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    let balances = Balances::for_order(&tx, &order).await?.ok_or(Reason::ChannelUnavailable)?;
    let amount_fen =
        input.amount_fen.unwrap_or(order.payable(tx.now()).ok_or(Reason::NothingDue)?.amount_fen);
    if let Some(cause) = balances.wallet_refusal.clone().filter(|_| amount_fen > balances.total_fen()) {
        return Err(Reason::ChannelUnavailable.saying(cause).into());
    }
    let parts = balances.parts(amount_fen);
    any_order::change(&tx, &mut order, OrderChange::PayBy(&parts)).await?;
    Ok(OrderView::of(&order, tx.now()))
}
