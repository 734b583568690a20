//! What loyalty earns.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::orders::OrderSummary;
use crate::orders::allowance::Allowance;
use crate::orders::{Discount, OrderKind, part_of};
use crate::refusal::{at_most, distinct, within};
use crate::text::Name;
use crate::{Fen, Reason, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    pub name: Name,
    /// What a customer must have spent, after refunds.
    pub from_fen: Fen,
    /// `"0.1"` takes a tenth off a visit's rates, at the cost of each venue that allows it.
    #[serde(default)]
    pub visit_discount: Decimal,
    /// Off classes, passes, jobs and goods in place of a coupon, at the platform's cost.
    #[serde(default)]
    pub order_discount: Decimal,
    /// The most that `order_discount` takes off for one customer in 30 days.
    #[serde(default = "Tier::usual_most_discount_fen")]
    pub most_discount_fen: Fen,
}

impl Tier {
    fn usual_most_discount_fen() -> Fen {
        10_000
    }

    /// `used` is the customer's allowance as it stands, with whatever this order has of it already.
    pub fn discount_on(&self, order: &dyn OrderSummary, used: Allowance) -> Result<Discount, Refusal> {
        let price_fen = order.discountable_fen(None);
        let elsewhere_fen = (used.tier_discount_fen - Allowance::used_by(order).tier_discount_fen).max(0);
        let amount_fen = part_of(price_fen, self.order_discount).min(self.most_discount_fen - elsewhere_fen);
        if amount_fen <= 0 || order.kind() == OrderKind::Visit {
            return Err(Self::no_discount());
        }
        Ok(Discount {
            coupon_id: None,
            merchant_id: None,
            amount_fen,
            earned_by_fen: price_fen,
            tier: Some(self.name.clone()),
            new_customers_only: false,
        })
    }

    pub fn no_discount() -> Refusal {
        Reason::CouponNotValid.saying(phrase!(
            "Your membership takes nothing more off this order.",
            "您的会员等级对该订单没有额外折扣。"
        ))
    }
}

/// What is left out takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RewardRules {
    pub tiers: Vec<Tier>,
    /// 0 switches check-ins off.
    pub check_in_points: u32,
    pub inviter_points: u32,
    pub invitee_points: u32,
    /// For how long after signing up a customer can name who invited them. 0 switches invitations off.
    pub invitation_days: u32,
    /// What the invited customer must spend before either side is rewarded.
    pub invitation_spend_fen: Fen,
    /// How many invitations reward one inviter.
    pub most_invitations: u32,
    /// For how long a phone or WeChat account that has left its account keeps its once-only limits and bans.
    pub once_only_days: u32,
}

impl Default for RewardRules {
    fn default() -> Self {
        Self {
            tiers: Vec::new(),
            check_in_points: 5,
            inviter_points: 100,
            invitee_points: 100,
            invitation_days: 7,
            invitation_spend_fen: 1000,
            most_invitations: 50,
            once_only_days: 365,
        }
    }
}

impl RewardRules {
    pub fn validate(&self) -> Result<(), Refusal> {
        at_most("tiers", &self.tiers, 10)?;
        distinct("from_fen", self.tiers.iter().map(|tier| tier.from_fen))?;
        for tier in &self.tiers {
            within("from_fen", tier.from_fen, 0..=100 * crate::MAX_PRICE_FEN)?;
            within("most_discount_fen", tier.most_discount_fen, 0..=crate::MAX_PRICE_FEN)?;
            for (field, rate) in
                [("visit_discount", tier.visit_discount), ("order_discount", tier.order_discount)]
            {
                within(field, rate, Decimal::ZERO..=Decimal::new(9, 1))?;
                within(&format!("decimal places of {field}"), rate.normalize().scale(), 0..=4)?;
            }
        }
        within("check_in_points", self.check_in_points, 0..=10_000)?;
        within("inviter_points", self.inviter_points, 0..=100_000)?;
        within("invitee_points", self.invitee_points, 0..=100_000)?;
        within("invitation_days", self.invitation_days, 0..=365)?;
        within("invitation_spend_fen", self.invitation_spend_fen, 0..=crate::MAX_PRICE_FEN)?;
        within("once_only_days", self.once_only_days, 0..=3650)?;
        within("most_invitations", self.most_invitations, 0..=10_000)
    }

    pub fn tier_at(&self, spent_fen: Fen) -> Option<&Tier> {
        self.tiers.iter().filter(|tier| tier.from_fen <= spent_fen).max_by_key(|tier| tier.from_fen)
    }
}
