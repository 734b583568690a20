//! Paying from a customer's balances, and listing how one has changed.

use nightdesk_domain::language::Phrase;
use nightdesk_domain::money::ledger::Cause;
use nightdesk_domain::money::method::Method;
use nightdesk_domain::money::wallet::Wallet;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::money::ledger;
use crate::workflows::orders::sellers;

/// The balances that can pay for one order.
pub struct Balances {
    /// Spent first, since it is good nowhere else.
    stored_value: Option<Wallet>,
    wallet: Wallet,
    /// Set if the wallet cannot pay, and it is then empty here.
    pub wallet_refusal: Option<Phrase>,
}

impl Balances {
    /// `None` for an order that no balance can pay.
    pub async fn for_order(tx: &Tx, order: &AnyOrder) -> Result<Option<Self>> {
        if matches!(order, AnyOrder::TopUp(_)) {
            return Ok(None);
        }
        let user_id = &order.order().customer_id;
        order.stored_value_at().into_iter().for_each(|id| tx.prefetch(items::wallet(user_id, Some(id))));
        let wallet_refusal = sellers::wallet_refusal(tx, order).await?;
        let stored_value = match order.stored_value_at() {
            Some(merchant_id) => Some(ledger::wallet(tx, user_id, Some(merchant_id)).await?),
            None => None,
        };
        let wallet = ledger::wallet(tx, user_id, None).await?;
        Ok(Some(match wallet_refusal.filter(|_| wallet.balance_fen() > 0) {
            None => Self { stored_value, wallet, wallet_refusal: None },
            wallet_refusal => Self { stored_value, wallet: Wallet::new(user_id, None), wallet_refusal },
        }))
    }

    pub fn stored_value_fen(&self) -> Fen {
        self.stored_value.as_ref().map_or(0, Wallet::balance_fen)
    }

    pub fn total_fen(&self) -> Fen {
        self.stored_value_fen() + self.wallet.balance_fen()
    }

    pub fn parts(&self, amount_fen: Fen) -> Vec<(Method, Fen)> {
        let stored_fen = amount_fen.min(self.stored_value_fen());
        let stored = self.stored_value.iter().flat_map(|wallet| wallet.parts(stored_fen));
        stored.chain(self.wallet.parts(amount_fen - stored_fen)).collect()
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct WalletChange {
    at: Timestamp,
    order_id: Id,
    /// What the order is for, in a few words. Null for a change that belongs to no order.
    order_title: Option<String>,
    cause: Cause,
    /// With the bonus.
    change_fen: Fen,
    bonus_change_fen: Fen,
}

pub async fn history(
    tx: &Tx,
    app: &App,
    user_id: &Id,
    merchant_id: Option<&Id>,
    span: &Span,
) -> Result<Paged<WalletChange>> {
    let page = app.store.page(&items::wallet_entries(user_id, merchant_id), span).await?;
    let wallet = Wallet::new(user_id, merchant_id);
    let mut changes = Paged::of(page, |entry| {
        let [paid_fen, bonus_fen] = wallet.change_in(&entry);
        WalletChange {
            at: entry.at,
            order_id: entry.order_id,
            order_title: None,
            cause: entry.cause,
            change_fen: paid_fen + bonus_fen,
            bonus_change_fen: bonus_fen,
        }
    });
    // One payment is two entries if it took both bonus and paid balance.
    changes.items.dedup_by(|part, whole| {
        let is_same = (&part.order_id, part.cause, part.at) == (&whole.order_id, whole.cause, whole.at);
        if is_same {
            whole.change_fen += part.change_fen;
            whole.bonus_change_fen += part.bonus_change_fen;
        }
        is_same
    });
    for change in &changes.items {
        tx.prefetch(items::order(&change.order_id));
    }
    for change in &mut changes.items {
        change.order_title = tx.peek(items::order(&change.order_id)).await?.map(|order| order.description());
    }
    Ok(changes)
}
