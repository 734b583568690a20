//! Paying a wallet's balance back, to the payments that topped it up.

use nightdesk_domain::effects::outbox::Outbox;
use nightdesk_domain::orders::{OrderChange, Purchase};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::wallet::{TopUp, TopUpState};

use crate::prelude::*;
use crate::workflows::accounts::memberships;
use crate::workflows::money::ledger;
use crate::workflows::{orders, outbox};

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
pub struct WalletRefund {
    pub refund_fen: Fen,
    /// What leaves the wallet besides: the bonuses of the top-ups that are refunded.
    pub forfeited_fen: Fen,
}

pub async fn preview_refund(app: &App, user_id: &Id) -> Result<WalletRefund> {
    let tx = app.snapshot();
    each_top_up(app, user_id, |order_id| refund_one(tx.clone(), order_id)).await
}

/// Refunds one top-up in each transaction. If it stops half way, asking again refunds the rest.
pub async fn refund(app: &App, user_id: &Id) -> Result<WalletRefund> {
    each_top_up(app, user_id, |order_id| app.commit(move |tx| refund_one(tx, order_id.clone()))).await
}

/// The oldest money counts as spent first, so the newest top-up goes back first.
async fn each_top_up<F>(app: &App, user_id: &Id, refund: impl Fn(Id) -> F) -> Result<WalletRefund>
where
    F: Future<Output = Result<Option<WalletRefund>>>,
{
    let mut total = WalletRefund::default();
    if ledger::wallet(&app.snapshot(), user_id, None).await?.paid_fen == 0 {
        return Ok(total);
    }
    let newest_first = Span { newest_first: true, ..Span::default() };
    let mut top_ups = app.store.all(&items::orders_of(user_id), newest_first).await?;
    top_ups.retain(|order| matches!(order, AnyOrder::TopUp(top_up) if top_up.merchant_id().is_none() && top_up.order.net_fee_fen() > 0));
    for top_up in top_ups {
        let order_id = top_up.order().order_id.clone();
        let Some(part) = refund(order_id).await? else { break };
        total.refund_fen += part.refund_fen;
        total.forfeited_fen += part.forfeited_fen;
    }
    Ok(total)
}

/// `None` once the wallet holds no more than what was spent of this top-up's bonus.
async fn refund_one(tx: Tx, order_id: Id) -> Result<Option<WalletRefund>> {
    let AnyOrder::TopUp(mut top_up) = orders::any(&tx, &order_id).await? else { return Ok(None) };
    let user_id = top_up.order.customer_id.clone();
    let before = ledger::wallet(&tx, &user_id, None).await?;
    let refund_fen = top_up.refundable_fen(&before);
    if refund_fen == 0 {
        return Ok(None);
    }
    change(&tx, &mut top_up, OrderChange::Refund(refund_fen)).await?;
    let forfeited_fen =
        before.balance_fen() - ledger::wallet(&tx, &user_id, None).await?.balance_fen() - refund_fen;
    Ok(Some(WalletRefund { refund_fen, forfeited_fen }))
}

pub async fn change(tx: &Tx, top_up: &mut TopUp, change: OrderChange<'_>) -> Result<()> {
    let wallet = ledger::wallet(tx, &top_up.order.customer_id, top_up.merchant_id()).await?;
    let before = top_up.state();
    let mut outbox = Outbox::new(tx.now());
    top_up.change(&wallet, &mut outbox, |top_up, outbox| top_up.apply(change, outbox))?;
    if let Some(merchant_id) = top_up.merchant_id()
        && before != top_up.state()
        && top_up.state() == TopUpState::Completed
    {
        memberships::join(tx, &wallet.user_id, merchant_id).await?;
    }
    orders::save(tx, AnyOrder::TopUp(top_up.clone())).await?;
    outbox::save(tx, outbox).await
}
