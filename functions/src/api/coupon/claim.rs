use nightdesk_domain::inventory::stock::{Counted, MoveCause};
use nightdesk_domain::loyalty::PointsCause;
use nightdesk_domain::orders::coupon::CustomerCoupon;
use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::inventory::stocks;
use crate::workflows::loyalty::points;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::post("/api/coupon/claim", Access::User, "Claim one of a coupon, for its price in points")
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    coupon_id: Id,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct ClaimedCoupon {
    /// How many of it you have not used.
    left: u32,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<ClaimedCoupon> {
    let user_id = call.user_id()?.clone();
    let coupon_id = input.coupon_id.clone();
    let subject = Counted::coupons(&input.coupon_id);
    tx.prefetch(items::stock(&subject));
    tx.prefetch(items::customer_coupon(&user_id, &coupon_id));
    tx.prefetch(items::points(&user_id));
    tx.prefetch(items::customer_account(&user_id));
    let coupon = tx.peek_required(items::coupon(&coupon_id)).await?;
    orders::customer_account(&tx, &user_id).await?.require_whole()?;
    require(!coupon.is_private, Reason::NotOnSale)?;
    orders::coupons::require_audience(&tx, &coupon, &user_id).await?;
    let mut points = points::of(&tx, &user_id).await?;
    let mut customer_coupon = tx
        .peek(items::customer_coupon(&user_id, &coupon_id))
        .await?
        .unwrap_or(CustomerCoupon { user_id, coupon_id, claimed: 0, orders: Vec::new() });
    let claims = points.claims_of(&coupon.coupon_id, Some(&customer_coupon));
    coupon.check_claim(claims, tx.now())?;
    let mut stock = tx.peek_required(items::stock(&subject)).await?;
    stock.take(1, Reason::SoldOut)?;
    stocks::save(&tx, &stock, MoveCause::Taken, None).await?;
    points.coupons.insert(coupon.coupon_id.clone(), claims + 1);
    if let Some(merchant_id) = &coupon.merchant_id {
        points.restrict(merchant_id, -i64::from(coupon.price_points));
    }
    points::change(&tx, &mut points, -i64::from(coupon.price_points), PointsCause::Coupon)?;
    customer_coupon.claimed += 1;
    tx.put(&customer_coupon)?;
    Ok(ClaimedCoupon { left: customer_coupon.left() })
}
