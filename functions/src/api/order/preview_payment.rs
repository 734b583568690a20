use nightdesk_domain::orders::OrderChange;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::loyalty::tiers;
use crate::workflows::orchestration::any_order;
use crate::workflows::orders::{self, coupons};
use crate::workflows::wallet::balances::Balances;

pub fn endpoint() -> Function {
    let summary = "See what would be left to pay with a discount and your wallet. It spends nothing";
    Endpoint::get("/api/order/preview-payment", Access::User, summary).query(read)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Id,
    coupon_id: Option<Id>,
    /// Your tier's discount, if there is no `coupon_id`.
    #[serde(default)]
    use_membership: bool,
    #[serde(default)]
    use_wallet: bool,
}

#[derive(Serialize, JsonSchema)]
struct PaymentPreview {
    before_discount_fen: Fen,
    discount_fen: Fen,
    /// Send it to `/api/order/pay-from-wallet`.
    wallet_fen: Fen,
    /// The part of `wallet_fen` that is stored value at the order's merchant.
    stored_value_fen: Fen,
    /// All your balances that can pay for this order.
    balance_fen: Fen,
    /// Why what is in your wallet cannot pay for this order.
    wallet_refusal: Option<String>,
    /// What `/api/order/pay` would then ask for.
    rest_fen: Fen,
    /// What your tier would take off. Null if it takes nothing.
    membership_discount_fen: Option<Fen>,
    /// False once anything is paid. What is due then has its discount taken off already.
    can_choose_discount: bool,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<PaymentPreview> {
    tx.prefetch(items::wallet(call.user_id()?, None));
    let mut order = orders::own(&tx, &call, &input.order_id).await?;
    any_order::catch_up(&tx, &mut order).await?;
    let balances = Balances::for_order(&tx, &order).await?;
    let balance_fen = balances.as_ref().map_or(0, Balances::total_fen);
    let wallet_refusal = balances.as_ref().and_then(|balances| balances.wallet_refusal.clone());
    let can_choose_discount = order.can_choose_discount();
    let due_fen = |order: &AnyOrder| order.payable(tx.now()).map_or(0, |due| due.amount_fen);

    let tier_discount = match tiers::tier_discount(&tx, &order).await {
        Err(Error::Refused(_)) => None,
        discount => Some(discount?).filter(|_| can_choose_discount),
    };
    let mut before_discount_fen = due_fen(&order);
    if can_choose_discount {
        before_discount_fen = order.due(tx.now()).map_or(0, |due| due.amount_fen);
        let discount = match &input.coupon_id {
            Some(coupon_id) => Some(coupons::discount(&tx, coupon_id, &order).await?),
            None => tier_discount.clone().filter(|_| input.use_membership),
        };
        any_order::change(&tx, &mut order, OrderChange::Discount(discount)).await?;
    }
    let wallet_fen = if input.use_wallet { balance_fen.min(due_fen(&order)) } else { 0 };
    Ok(PaymentPreview {
        before_discount_fen,
        discount_fen: before_discount_fen - due_fen(&order),
        wallet_fen,
        stored_value_fen: balances.map_or(0, |balances| balances.stored_value_fen().min(wallet_fen)),
        balance_fen,
        wallet_refusal: wallet_refusal.map(|cause| cause.into_language(call.language)),
        rest_fen: due_fen(&order) - wallet_fen,
        membership_discount_fen: tier_discount.map(|discount| discount.amount_fen),
        can_choose_discount,
    })
}
