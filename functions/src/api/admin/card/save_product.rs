use nightdesk_domain::cards::{CardKind, CardProduct};
use nightdesk_domain::venues::use_limits::UseLimits;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary =
        "Add or change an hour card, period card or day ticket. Cards already sold stay as they are";
    Endpoint::post("/api/admin/card/save-product", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    merchant_id: Id,
    /// Leave it out to add one.
    product_id: Option<Id>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    kind: CardKind,
    price_fen: Fen,
    /// What an hour card holds.
    minutes: Option<u32>,
    /// An hour card's life.
    valid_days: Option<u32>,
    /// The most that it pays for on one day. A period card that has this is for rooms, and one without opens the street door.
    daily_minutes: Option<u32>,
    /// How often a day it opens the street door. No limit if null.
    daily_entries: Option<u32>,
    /// For how many days in all its holder can freeze it.
    #[serde(default)]
    freeze_days: u32,
    /// One that opens the street door must name its venues.
    #[serde(default)]
    limits: UseLimits,
    /// True for a new card, or if null.
    on_sale: Option<bool>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<CardProduct>> {
    let Target { merchant_id, product_id } = save.target.clone();
    let scope = scopes::merchant(&tx, &call, &merchant_id).await?;
    let before = match &product_id {
        Some(product_id) => Some(tx.require(items::card_product(&merchant_id, product_id)).await?),
        None => None,
    };
    let Form {
        name,
        kind,
        price_fen,
        minutes,
        valid_days,
        daily_minutes,
        daily_entries,
        freeze_days,
        limits,
        on_sale,
    } = save.apply(before.as_ref())?;
    let product = CardProduct {
        product_id: product_id.unwrap_or_else(|| tx.new_id()),
        merchant_id,
        name,
        kind,
        price_fen,
        minutes,
        valid_days,
        daily_minutes,
        daily_entries,
        freeze_days,
        limits,
        on_sale: on_sale.unwrap_or(true),
    };
    product.validate()?;
    scopes::require_venues(&tx, &call, Some(&scope.merchant_id), &product.limits.venue_ids).await?;
    tx.put(&product)?;
    call.audit(&tx, Some(&scope), &product.product_id, None)?;
    Ok(product.into())
}
