//! What coupons, tier discounts and bonuses cost and sell, worked out from the orders that had them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::AnyOrder;
use crate::accounts::role::Scope;
use crate::money::ledger::{Account, Balances};
use crate::money::rollup::Results;
use crate::money::rollup::{self, Figures, Promotion, Tally};
use crate::text::Name;
use crate::{Fen, Id};

/// Apart from its coupon, which sales read, so that counting a use fails none of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CouponUsage {
    pub coupon_id: Id,
    pub uses: i64,
    pub cost_fen: Fen,
    #[serde(default)]
    pub sales_fen: Fen,
}

impl CouponUsage {
    pub fn new(coupon_id: &Id) -> Self {
        Self { coupon_id: coupon_id.clone(), uses: 0, cost_fen: 0, sales_fen: 0 }
    }

    pub fn add(&mut self, figures: &Figures) {
        self.uses += figures.uses_by_coupon.get(&self.coupon_id).unwrap_or(&0);
        self.cost_fen += figures.cost_by_coupon_fen.get(&self.coupon_id).unwrap_or(&0);
        self.sales_fen += figures.sales_by_coupon_fen.get(&self.coupon_id).unwrap_or(&0);
    }
}

/// What a change to an order adds to the day's figures, or takes off them.
pub fn tallies(before: Option<&AnyOrder>, after: &AnyOrder) -> Vec<Tally> {
    let mut tallies = Vec::new();
    let undone = before.into_iter().flat_map(|order| figures_of(order, -1));
    for (scope, figures) in undone.chain(figures_of(after, 1)) {
        let mut tally = Tally { scope, worker_id: None, figures: Figures::default() };
        // Adding leaves out the figures that are zero.
        tally.figures.add(&figures);
        rollup::gather(&mut tallies, tally);
    }
    tallies.retain(|tally| tally.figures != Figures::default());
    tallies
}

/// All that an order counts for as it stands, times `sign`.
fn figures_of(any: &AnyOrder, sign: i64) -> Vec<(Scope, Figures)> {
    let order = any.order();
    let cost = |promotion, fen: Fen| Figures {
        promotions_fen: [(promotion, sign * fen)].into(),
        ..Figures::default()
    };
    let mut all = vec![(order.scope.clone(), cost(Promotion::WorkerBonus, order.worker_bonus_fen()))];
    if matches!(any, AnyOrder::TopUp(_)) {
        all.push((order.scope.clone(), cost(Promotion::TopUpBonus, subsidy_in(&order.balances()))));
    }
    let results = |name: String, cost_fen: Fen, sales_fen: Fen| {
        BTreeMap::from([(
            name,
            Results { uses: sign, cost_fen: sign * cost_fen, sales_fen: sign * sales_fen },
        )])
    };
    if let Some((tier, cost_fen, sales_fen)) = tier_results(any) {
        all.push((
            order.scope.clone(),
            Figures { tiers: results(tier.to_string(), cost_fen, sales_fen), ..Figures::default() },
        ));
    }
    if let AnyOrder::TopUp(top_up) = any
        && top_up.bonus_fen > 0
        && order.net_fee_fen() > 0
    {
        let balances = order.balances();
        let cost_fen = subsidy_in(&balances) + balances.get(&Account::MerchantSubsidy).unwrap_or(&0);
        let bonuses = results(top_up.bonus_fen.to_string(), cost_fen, order.net_fee_fen());
        all.push((order.scope.clone(), Figures { bonuses, ..Figures::default() }));
    }
    let Some(discount) = order.discount() else { return all };
    let promotion = match (&discount.coupon_id, &discount.merchant_id) {
        (None, _) => Promotion::TierDiscount,
        (Some(_), None) => Promotion::PlatformCoupon,
        (Some(_), Some(_)) => Promotion::MerchantCoupon,
    };
    for (scope, fen) in discount_costs(any, promotion) {
        let cost_by_coupon_fen = discount.coupon_id.iter().map(|id| (id.clone(), sign * fen)).collect();
        all.push((scope, Figures { cost_by_coupon_fen, ..cost(promotion, fen) }));
    }
    if let Some(coupon_id) = order.coupon_held().filter(|_| any.unpaid_until().is_none()) {
        // A mall order is the platform's, but a merchant's coupon belongs in that merchant's reports.
        let funder = discount.merchant_id.as_ref().filter(|id| **id != order.scope.merchant_id);
        let uses = Figures {
            uses_by_coupon: [(coupon_id.clone(), sign)].into(),
            sales_by_coupon_fen: [(coupon_id.clone(), sign * sales_fen(any, funder))].into(),
            ..Figures::default()
        };
        all.push((funder.map_or(order.scope.clone(), Scope::merchant), uses));
    }
    all
}

/// What the customer has paid for good. Of a cart, `merchant_id` picks one merchant's part.
fn sales_fen(any: &AnyOrder, merchant_id: Option<&Id>) -> Fen {
    match any {
        AnyOrder::Mall(mall) => {
            let theirs =
                mall.sub_orders.iter().filter(|sub| merchant_id.is_none_or(|id| *id == sub.merchant_id));
            theirs.map(|sub| sub.kept_fen()).sum()
        }
        AnyOrder::Pass(_) | AnyOrder::Card(_) => any.order().kept_fen(),
        _ => any.order().net_fee_fen(),
    }
}

/// The tier that has lowered its price, with what that cost and what it sold.
fn tier_results(any: &AnyOrder) -> Option<(&Name, Fen, Fen)> {
    let order = any.order();
    let (tier, cost_fen) = match any {
        AnyOrder::Visit(visit) => (visit.tier.as_ref()?, visit.tier_saving_fen()?),
        _ => {
            let tier = order
                .discount()?
                .tier
                .as_ref()
                .filter(|_| any.unpaid_until().is_none() && !order.is_void())?;
            (tier, discount_costs(any, Promotion::TierDiscount).iter().map(|(_, fen)| fen).sum())
        }
    };
    Some((tier, cost_fen, sales_fen(any, None)))
}

/// What its discount has cost so far, in the scopes whose revenue it is part of.
fn discount_costs(any: &AnyOrder, promotion: Promotion) -> Vec<(Scope, Fen)> {
    let order = any.order();
    match any {
        AnyOrder::Mall(mall) => mall
            .sub_orders
            .iter()
            .map(|sub| (Scope::merchant(&sub.merchant_id), subsidy_in(&sub.income(true))))
            .collect(),
        // A card can take a year to settle, and its seller has given the discount already.
        AnyOrder::Card(card) if promotion == Promotion::MerchantCoupon && card.is_live() => {
            vec![(order.scope.clone(), order.funded_fen(card.product.price_fen))]
        }
        _ if promotion == Promotion::MerchantCoupon => vec![(order.scope.clone(), order.funded_fen(0))],
        _ => vec![(order.scope.clone(), subsidy_in(&order.balances()) - order.worker_bonus_fen())],
    }
}

fn subsidy_in(balances: &Balances) -> Fen {
    balances.get(&Account::Subsidy).copied().unwrap_or(0)
}
