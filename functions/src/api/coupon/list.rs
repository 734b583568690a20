use nightdesk_domain::orders::coupon::Coupon;

use crate::prelude::*;
use crate::workflows::loyalty::points;
use crate::workflows::orders::coupons::{self, CouponOffer};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/coupon/list",
        Access::Public,
        "List the coupons that can be claimed, soonest to end first",
    )
    .with_capability(Capability::Tokens)
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// The platform's own if left out.
    merchant_id: Option<Id>,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "CouponOffer")]
struct ClaimableCoupon {
    #[serde(flatten)]
    offer: CouponOffer,
    /// How many more of it you may claim. Null unless the request has a good access token.
    claims_left: Option<u32>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<ClaimableCoupon>> {
    let span = Span {
        from: Some(items::position(tx.now())),
        newest_first: false,
        ..page_span(input.cursor, input.limit)?
    };
    let mut page = call.app.store.page(&items::coupons(input.merchant_id.as_ref()), &span).await?;
    page.items.retain(|coupon| coupon.is_claimable && !coupon.is_private && tx.now() < coupon.valid.end);
    let user_id = call.visitor_id().await?;
    if let Some(user_id) = &user_id {
        tx.prefetch(items::points(user_id));
        page.items.iter().for_each(|coupon| tx.prefetch(items::customer_coupon(user_id, &coupon.coupon_id)));
    }
    let mut coupons = Vec::new();
    for offer in coupons::with_stock(&tx, page.items).await? {
        let claims_left = match &user_id {
            Some(user_id) => Some(claims_left(&tx, user_id, &offer.coupon).await?),
            None => None,
        };
        coupons.push(ClaimableCoupon { offer, claims_left });
    }
    Ok(Paged { items: coupons, next: page.next })
}

async fn claims_left(tx: &Tx, user_id: &Id, coupon: &Coupon) -> Result<u32> {
    let customer_coupon = tx.peek(items::customer_coupon(user_id, &coupon.coupon_id)).await?;
    let claims = points::of(tx, user_id).await?.claims_of(&coupon.coupon_id, customer_coupon.as_ref());
    match coupons::require_audience(tx, coupon, user_id).await {
        Err(Error::Refused(_)) => Ok(0),
        checked => checked.map(|()| coupon.per_customer.saturating_sub(claims)),
    }
}
