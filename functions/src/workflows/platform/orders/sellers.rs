//! Whose accounts take the money for an order.

use nightdesk_domain::accounts::merchant::Merchant;
use nightdesk_domain::language::Phrase;
use nightdesk_domain::orders::{Receipt, Seller};
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::settings;

async fn merchants(tx: &Tx, order: &AnyOrder) -> Result<Vec<Merchant>> {
    let merchant_ids = order.merchant_ids().into_iter().filter(|id| **id != Merchant::platform_id());
    tx.peek_all(merchant_ids.map(items::merchant).collect()).await
}

/// Empty if the operator collects. It refuses an order that nobody may collect for.
pub async fn of(tx: &Tx, order: &AnyOrder) -> Result<Vec<Seller>> {
    let is_collected = |receipt: Receipt| {
        receipt.trade.is_none() && receipt.payment.method.provider().is_some() && receipt.received_fen() > 0
    };
    // What the operator has begun to collect, it finishes.
    if order.order().receipts().any(is_collected) {
        return Ok(Vec::new());
    }
    let merchants = merchants(tx, order).await?;
    merchants.iter().try_for_each(Merchant::require_ready_to_sell)?;
    let Some(independent) = merchants.iter().find(|merchant| merchant.is_independent()) else {
        return Ok(Vec::new());
    };
    let mut sellers = Vec::new();
    for merchant_id in order.merchant_ids() {
        let merchant = merchants
            .iter()
            .find(|merchant| merchant.merchant_id == *merchant_id && merchant.is_independent());
        let own = merchant.and_then(|merchant| merchant.sub_merchant_id.clone());
        let (is_operators, name) = (own.is_none(), &independent.name);
        let account = match own {
            Some(own) => Some(own),
            None => tx
                .peek(items::onboarding(&Merchant::platform_id()))
                .await?
                .and_then(|ours| ours.status.sub_merchant_id),
        };
        let sub_merchant_id = account.ok_or_else(|| {
            Reason::MerchantNotReady.saying(phrase!(
                "{name} cannot be paid together with the platform's own shops. Please order from them apart.",
                "{name} 的商品无法与平台自营店铺合并付款，请分开下单。"
            ))
        })?;
        sellers.push(Seller { merchant_id: merchant_id.clone(), sub_merchant_id, is_operators });
    }
    Ok(sellers)
}

/// A new order must not hold a room or goods that its customer could never pay for.
pub async fn require_collectable(tx: &Tx, order: &AnyOrder) -> Result<()> {
    of(tx, order).await.map(drop)
}

/// Why the platform's wallet cannot pay for an order. Holding money for use at other merchants needs a licence.
pub async fn wallet_refusal(tx: &Tx, order: &AnyOrder) -> Result<Option<Phrase>> {
    tx.prefetch(items::settings());
    let Some(Merchant { name, .. }) = merchants(tx, order).await?.into_iter().find(Merchant::is_independent)
    else {
        return Ok(None);
    };
    Ok((!settings::load(tx).await?.is_wallet_licensed).then(|| {
        phrase!(
            "The platform's wallet cannot be spent at {name}. Please pay through WeChat.",
            "平台余额不能在 {name} 使用，请用微信支付。"
        )
    }))
}
