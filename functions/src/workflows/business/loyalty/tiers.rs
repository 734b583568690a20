//! The discount that a customer's tier gives.

use nightdesk_domain::loyalty::Tier;
use nightdesk_domain::orders::Discount;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::{orders, settings};

pub async fn tier_discount(tx: &Tx, order: &AnyOrder) -> Result<Discount> {
    tx.want(items::settings());
    let patron = orders::patron(tx, &order.order().customer_id).await?;
    let rules = settings::load(tx).await?.rewards;
    let tier = rules.tier_at(patron.spent_fen).ok_or_else(Tier::no_discount)?;
    Ok(tier.discount_on(&**order, patron.allowance.at(tx.now()))?)
}
