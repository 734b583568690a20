use nightdesk_domain::inventory::stock::{Counted, MoveCause, Stock};
use nightdesk_domain::orders::OrderKind;
use nightdesk_domain::orders::coupon::{Benefit, Coupon};
use nightdesk_domain::venues::use_limits::UseLimits;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::inventory::stocks;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/coupon/create",
        Access::Staff(Permission::Own),
        "Offer a coupon. Its terms cannot change afterwards",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Who funds it. If left out, your own merchant or, for an administrator, the platform.
    merchant_id: Option<Id>,
    name: Name,
    benefit: Benefit,
    #[serde(default)]
    min_spend_fen: Fen,
    /// With none, it is for every kind of order, but one with `limits.times` is then not for cards or passes.
    #[serde(default)]
    kinds: Vec<OrderKind>,
    /// Now if left out.
    from: Option<Moment>,
    until: Moment,
    total: u32,
    /// 1 if left out.
    per_customer: Option<u32>,
    /// What a claim costs.
    #[serde(default)]
    price_points: u32,
    /// A visit's time is its start. Any other order's is when the coupon is put on it.
    #[serde(default)]
    limits: UseLimits,
    /// Only for those who have never paid its funder, and are not its members.
    #[serde(default)]
    new_customers_only: bool,
    /// For one that is only to be sent. It is not listed, and cannot be claimed.
    #[serde(default)]
    is_private: bool,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Coupon> {
    let coupon_id = tx.new_id();
    let now = tx.now();
    let stock = Stock::new(Counted::coupons(&coupon_id), input.total);
    let scope = scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?;
    let mut coupon = Coupon {
        coupon_id,
        merchant_id: scope.as_ref().map(|scope| scope.merchant_id.clone()),
        name: input.name,
        benefit: input.benefit,
        min_spend_fen: input.min_spend_fen,
        kinds: input.kinds,
        valid: Interval::new(input.from.map_or(now, |from| from.0.max(now)), input.until.0),
        total: input.total,
        per_customer: input.per_customer.unwrap_or(1),
        price_points: input.price_points,
        is_claimable: true,
        limits: input.limits,
        new_customers_only: input.new_customers_only,
        is_private: input.is_private,
    };
    coupon.give_ceiling();
    coupon.validate()?;
    scopes::require_venues(&tx, &call, coupon.merchant_id.as_ref(), &coupon.limits.venue_ids).await?;
    tx.put(&coupon)?;
    stocks::save(&tx, &stock, MoveCause::Supplied, None).await?;
    call.audit(&tx, scope.as_ref(), &coupon.coupon_id, None)?;
    Ok(coupon)
}
