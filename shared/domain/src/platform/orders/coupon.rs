//! Coupons, and those that one customer has claimed.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::BookedPlace;
use super::OrderSummary;
use super::{Discount, OrderKind, fraction_of, part_of};
use crate::language::Phrase;
use crate::language::yuan;
use crate::refusal::{at_most, require, within};
use crate::text::Name;
use crate::time::Zone;
use crate::venues::use_limits::UseLimits;
use crate::{Fen, Id, Interval, MAX_PRICE_FEN, Reason, Refusal, Timestamp, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Coupon {
    pub coupon_id: Id,
    /// Who funds it, and whose orders it is for. Null is the platform, and it is for all.
    pub merchant_id: Option<Id>,
    pub name: Name,
    pub benefit: Benefit,
    pub min_spend_fen: Fen,
    /// With none, it is for every kind of order.
    pub kinds: Vec<OrderKind>,
    pub valid: Interval,
    pub total: u32,
    pub per_customer: u32,
    /// What a claim costs. 0 is free.
    pub price_points: u32,
    /// Stopping it leaves good those that are claimed.
    pub is_claimable: bool,
    /// A visit's time is its start. Any other order's is when the coupon is put on it.
    #[serde(default)]
    pub limits: UseLimits,
    /// Only for those who have never paid its funder, and are not its members.
    #[serde(default)]
    pub new_customers_only: bool,
    /// It is not listed and cannot be claimed. Only those to whom it is sent have it.
    #[serde(default)]
    pub is_private: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Benefit {
    Save {
        amount_fen: Fen,
    },
    /// A `rate` of `"0.2"` takes a fifth off.
    Percentage {
        rate: Decimal,
        most_fen: Option<Fen>,
    },
    /// At the order's mean price a minute.
    FreeMinutes {
        minutes: u32,
        most_fen: Option<Fen>,
    },
}

impl Benefit {
    fn most_fen(self) -> Option<Fen> {
        match self {
            Self::Save { .. } => None,
            Self::Percentage { most_fen, .. } | Self::FreeMinutes { most_fen, .. } => most_fen,
        }
    }
}

impl Coupon {
    /// The ceiling of a platform's coupon that names none.
    pub const USUAL_MOST_FEN: Fen = 5000;

    /// A merchant sets the price that the platform's coupon is a part of, so that part needs a ceiling.
    pub fn give_ceiling(&mut self) {
        if let (None, Benefit::Percentage { most_fen, .. } | Benefit::FreeMinutes { most_fen, .. }) =
            (&self.merchant_id, &mut self.benefit)
        {
            most_fen.get_or_insert(Self::USUAL_MOST_FEN);
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        within("min_spend_fen", self.min_spend_fen, 0..=MAX_PRICE_FEN)?;
        within("total", self.total, 1..=1_000_000)?;
        within("per_customer", self.per_customer, 1..=100)?;
        within("price_points", self.price_points, 0..=1_000_000)?;
        at_most("kinds", &self.kinds, 10)?;
        self.limits.validate()?;
        if self.valid.is_empty() {
            return Err(Refusal::invalid(
                "until",
                phrase!("must be after `from` and after now", "须晚于生效时间和当前时间"),
            ));
        }
        self.benefit.most_fen().map_or(Ok(()), |most_fen| within("most_fen", most_fen, 1..=MAX_PRICE_FEN))?;
        match self.benefit {
            Benefit::Save { amount_fen } => within("amount_fen", amount_fen, 1..=MAX_PRICE_FEN),
            Benefit::FreeMinutes { minutes, .. } => within("minutes", minutes, 1..=1440),
            Benefit::Percentage { rate, .. } => within("rate", rate, Decimal::new(1, 2)..=Decimal::ONE),
        }
    }

    /// `claims` is how many of it this customer has had, in earlier accounts too.
    pub fn check_claim(&self, claims: u32, now: Timestamp) -> Result<(), Refusal> {
        require(self.is_claimable && now < self.valid.end, Reason::NotOnSale)?;
        if claims >= self.per_customer {
            let what = phrase!("of this coupon for each customer", "每人领取该券");
            return Err(Refusal::limit(self.per_customer as usize, what));
        }
        Ok(())
    }

    pub fn check_sending(&self, now: Timestamp) -> Result<(), Refusal> {
        // Merging accounts pays a surplus claim's points back, which nobody would have paid for this one.
        let cause = match (self.price_points, self.new_customers_only && self.merchant_id.is_some()) {
            (1.., _) => {
                phrase!("A coupon that costs points cannot be sent.", "需用积分兑换的优惠券不能直接发放。")
            }
            (_, true) => phrase!(
                "This coupon is for new customers, and all your customers and members are known.",
                "该券仅限新顾客，不能发给已有的顾客或会员。"
            ),
            _ => return self.check_claim(0, now),
        };
        Err(Reason::WrongState.saying(cause))
    }

    /// `zone` is the platform's.
    pub fn check_limits(
        &self,
        venue_id: Option<&Id>,
        place: Option<BookedPlace<'_>>,
        zone: Zone,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let BookedPlace { resource_type, zone, start } =
            place.unwrap_or(BookedPlace { resource_type: None, zone, start: now });
        let checked =
            self.limits.check_place(venue_id, resource_type).and(self.limits.check_time(zone, start));
        let name = &self.name;
        checked.map_err(|Phrase { en, zh }| {
            Reason::CouponNotValid
                .saying(phrase!("The coupon {name} does not apply. {en}", "优惠券「{name}」{zh}"))
        })
    }

    pub fn discount_on(
        &self,
        order: &dyn OrderSummary,
        zone: Zone,
        now: Timestamp,
    ) -> Result<Discount, Refusal> {
        let refuse = |cause| Err(Reason::CouponNotValid.saying(cause));
        let price_fen = order.discountable_fen(self.merchant_id.as_ref());
        if !self.valid.contains(now) {
            return refuse(phrase!("The coupon is not valid at this time.", "优惠券不在有效期内。"));
        }
        // A coupon for quiet hours is not meant for what is bought then and used at any time.
        let is_for_any_kind = self.kinds.is_empty()
            && (self.limits.times.is_empty() || !matches!(order.kind(), OrderKind::Card | OrderKind::Pass));
        if price_fen == 0 || !(is_for_any_kind || self.kinds.contains(&order.kind())) {
            return refuse(phrase!(
                "The coupon is for another merchant or another kind of order.",
                "优惠券不适用于该商户或该类订单。"
            ));
        }
        self.check_limits(order.order().scope.venue_id.as_ref(), order.booked_place(), zone, now)?;
        if price_fen < self.min_spend_fen {
            let least = yuan(self.min_spend_fen);
            return refuse(phrase!("The coupon needs a spend of {least}.", "优惠券需满 {least} 才可使用。"));
        }
        let amount_fen = match (self.benefit, order.minutes()) {
            (Benefit::Save { amount_fen }, _) => amount_fen,
            (Benefit::Percentage { rate, .. }, _) => part_of(price_fen, rate),
            (Benefit::FreeMinutes { minutes, .. }, Some(all)) => {
                fraction_of(price_fen, minutes.into(), all.into())
            }
            (Benefit::FreeMinutes { .. }, None) => {
                return refuse(phrase!("This order buys no minutes.", "该订单不按时长计费。"));
            }
        };
        let amount_fen = amount_fen.min(price_fen).min(self.benefit.most_fen().unwrap_or(price_fen));
        // Free minutes are the first ones, so leaving early keeps them all.
        let earned_by_fen = if matches!(self.benefit, Benefit::FreeMinutes { .. }) {
            amount_fen.max(self.min_spend_fen)
        } else {
            price_fen
        };
        Ok(Discount {
            coupon_id: Some(self.coupon_id.clone()),
            merchant_id: self.merchant_id.clone(),
            amount_fen,
            earned_by_fen,
            tier: None,
            new_customers_only: self.new_customers_only,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CustomerCoupon {
    pub user_id: Id,
    pub coupon_id: Id,
    pub claimed: u32,
    /// The orders that hold one or have used one.
    pub orders: Vec<Id>,
}

impl CustomerCoupon {
    pub fn left(&self) -> u32 {
        self.claimed - self.orders.len() as u32
    }

    /// Drops the unused claims beyond `most`, which two merged accounts can have. Returns how many.
    pub fn keep_within(&mut self, most: u32) -> u32 {
        let dropped = self.claimed.saturating_sub(most).min(self.left());
        self.claimed -= dropped;
        dropped
    }

    pub fn hold_for(&mut self, order_id: &Id) -> Result<(), Refusal> {
        require(self.left() > 0, Reason::NoCouponLeft)?;
        self.orders.push(order_id.clone());
        Ok(())
    }
}
