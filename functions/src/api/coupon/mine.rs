use nightdesk_domain::orders::coupon::Coupon;

use crate::prelude::*;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/coupon/mine",
        Access::User,
        "List your unused coupons, with what each would take off an order",
    )
    .query(read)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    order_id: Option<Id>,
    cursor: Option<String>,
    limit: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct OwnCoupon {
    #[serde(flatten)]
    coupon: Coupon,
    left: u32,
    /// Null if it does not apply to the order.
    discount_fen: Option<Fen>,
    /// Why it does not.
    refusal: Option<String>,
}

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<OwnCoupon>> {
    let order = match &input.order_id {
        Some(order_id) => Some(orders::own(&tx, &call, order_id).await?),
        None => None,
    };
    let page = call
        .app
        .store
        .page(&items::customer_coupons(call.user_id()?), &page_span(input.cursor, input.limit)?)
        .await?;
    let coupons = tx
        .peek_all(
            page.items.iter().map(|customer_coupon| items::coupon(&customer_coupon.coupon_id)).collect(),
        )
        .await?;
    let good = coupons
        .into_iter()
        .zip(page.items)
        .filter(|(coupon, customer_coupon)| customer_coupon.left() > 0 && tx.now() < coupon.valid.end);
    let mut own = Vec::new();
    for (coupon, customer_coupon) in Vec::from_iter(good) {
        let (mut discount_fen, mut refusal) = (None, None);
        if let Some(order) = &order {
            match orders::coupons::discount(&tx, &coupon.coupon_id, order).await {
                Err(Error::Refused(cause)) => refusal = Some(cause.message.into_language(call.language)),
                discount => discount_fen = Some(discount?.amount_fen),
            }
        }
        own.push(OwnCoupon { coupon, left: customer_coupon.left(), discount_fen, refusal });
    }
    Ok(Paged { items: own, next: page.next })
}
