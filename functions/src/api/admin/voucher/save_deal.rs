use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::venues::pricing::Package;
use nightdesk_domain::vouchers::Deal;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::cases;
use crate::workflows::orchestration::vouchers::lookup;

pub fn endpoint() -> Function {
    let summary = "Add or change a deal, which binds its vouchers to a package, a card or a pass";
    Endpoint::post("/api/admin/voucher/save-deal", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    venue_id: Id,
    /// Leave it out to add one.
    deal_id: Option<Id>,
}

/// Give just one of `package`, `card_product_id` and `pass_product_id`.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    source: VoucherSource,
    /// Meituan's deal or deal group id, or Douyin's SKU id. Without it, only staff and uploaded codes redeem the deal.
    platform_deal_id: Option<Id>,
    /// What one voucher brings in, unless the platform says.
    price_fen: Fen,
    /// Written as in the price list, which need not have it. Its own `price_fen` is not used.
    package: Option<Package>,
    card_product_id: Option<Id>,
    pass_product_id: Option<Id>,
    /// How long a credit for its package lasts; 90 if null.
    valid_days: Option<u32>,
    /// True for a new deal, or if null.
    is_active: Option<bool>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<Deal>> {
    let Target { venue_id, deal_id } = save.target.clone();
    let venue = scopes::venue(&tx, &call, &venue_id).await?;
    let before = match &deal_id {
        Some(deal_id) => Some(tx.require(items::deal(&venue_id, deal_id)).await?),
        None => None,
    };
    let Form {
        name,
        source,
        platform_deal_id,
        price_fen,
        package,
        card_product_id,
        pass_product_id,
        valid_days,
        is_active,
    } = save.apply(before.as_ref())?;
    let deal = Deal {
        deal_id: deal_id.unwrap_or_else(|| tx.new_id()),
        venue_id,
        name,
        source,
        platform_deal_id,
        price_fen,
        package,
        card_product_id,
        pass_product_id,
        valid_days: valid_days.unwrap_or(90),
        is_active: is_active.unwrap_or(true),
    };
    let mut others = call.app.store.all(&items::deals(&deal.venue_id), Span::default()).await?;
    others.retain(|other| other.deal_id != deal.deal_id);
    deal.validate(&others)?;
    // A code is known to be used by its seller, so under another it could be used again.
    if before.is_some_and(|before| before.source != deal.source) {
        return Err(Refusal::invalid(
            "source",
            phrase!("it cannot change; add another deal", "不能修改，请另建一个团购"),
        )
        .into());
    }
    if let Some(product_id) = &deal.card_product_id {
        tx.peek_required(items::card_product(&venue.merchant_id, product_id)).await?;
    }
    if let Some(product_id) = &deal.pass_product_id {
        tx.peek_required(items::pass_product(&venue.merchant_id, product_id)).await?;
    }
    if let Some(platform_deal_id) = deal.platform_deal_id.as_ref().filter(|_| deal.is_active) {
        cases::clear(
            &tx,
            vec![lookup::unbound_case_id(&tx, &deal.venue_id, deal.source, platform_deal_id).await?],
        )
        .await?;
    }
    tx.put(&deal)?;
    call.audit(&tx, Some(&venue.scope()), &deal.deal_id, None)?;
    Ok(deal.into())
}
