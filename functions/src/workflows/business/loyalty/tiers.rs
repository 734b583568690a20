//! The discount that a customer's tier gives.

use nightdesk_domain::loyalty::Tier;
use nightdesk_domain::orders::Discount;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::{orders, settings};

pub async fn tier_discount(tx: &Tx, order: &AnyOrder) -> Result<Discount> {
    tx.prefetch(items::settings());
    let customer_account = orders::customer_account(tx, &order.order().customer_id).await?;
    let rules = settings::load(tx).await?.rewards;
    let tier = rules.tier_at(customer_account.spent_fen).ok_or_else(Tier::no_discount)?;
    Ok(tier.discount_on(&**order, customer_account.allowance.at(tx.now()))?)
}
