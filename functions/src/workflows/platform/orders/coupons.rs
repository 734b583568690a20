//! Discounts on an order, and keeping a customer's coupons in step with their orders.

use nightdesk_domain::inventory::stock::Counted;
use nightdesk_domain::orders::BookedPlace;
use nightdesk_domain::orders::coupon::{Coupon, CustomerCoupon};
use nightdesk_domain::orders::{Discount, Order};
use nightdesk_domain::registry::AnyOrder;
use nightdesk_domain::venues::{Resource, Venue};

use crate::prelude::*;
use crate::workflows::settings;

pub async fn discount(tx: &Tx, coupon_id: &Id, order: &AnyOrder) -> Result<Discount> {
    tx.prefetch(items::settings());
    let coupon = tx.peek_required(items::coupon(coupon_id)).await?;
    let zone = settings::load(tx).await?.time_zone;
    let discount = coupon.discount_on(&**order, zone, tx.now())?;
    let Order { order_id, customer_id, .. } = order.order();
    require_audience(tx, &coupon, customer_id).await?;
    if discount.new_customers_only {
        super::customer_account(tx, customer_id).await?.require_first_order(order_id, &discount)?;
    }
    Ok(discount)
}

/// Refuses a coupon for new customers to someone who is not one.
pub async fn require_audience(tx: &Tx, coupon: &Coupon, user_id: &Id) -> Result<()> {
    let is_known = match &coupon.merchant_id {
        _ if !coupon.new_customers_only => false,
        Some(merchant_id) => {
            tx.prefetch(items::membership(user_id, merchant_id));
            tx.peek(items::customer_link(user_id, &Scope::merchant(merchant_id))).await?.is_some()
                || tx.peek(items::membership(user_id, merchant_id)).await?.is_some()
        }
        None => super::customer_account(tx, user_id).await?.spent_fen > 0,
    };
    if is_known {
        return Err(Reason::CouponNotValid
            .saying(phrase!("This coupon is for new customers.", "该优惠券仅限新顾客。"))
            .into());
    }
    Ok(())
}

/// Keeps a visit from taking its coupon to a room or a time that the coupon is not for.
pub async fn check_move(
    tx: &Tx,
    order: &Order,
    venue: &Venue,
    room: &Resource,
    start: Timestamp,
) -> Result<()> {
    let Some(coupon_id) = order.coupon_held() else { return Ok(()) };
    let place = BookedPlace { resource_type: room.resource_type.as_ref(), zone: venue.time_zone, start };
    let coupon = tx.peek_required(items::coupon(coupon_id)).await?;
    Ok(coupon.check_limits(Some(&venue.venue_id), Some(place), venue.time_zone, tx.now())?)
}

/// Holds the coupon that an order has taken, and releases one that it no longer uses.
pub async fn follow(tx: &Tx, before: Option<&Order>, after: &Order) -> Result<()> {
    let released = before.and_then(Order::coupon_held);
    let held = after.coupon_held();
    if released == held {
        return Ok(());
    }
    follow_first_order(tx, before, after).await?;
    if let Some(coupon_id) = released
        && let Some(mut customer_coupon) =
            tx.peek(items::customer_coupon(&after.customer_id, coupon_id)).await?
    {
        customer_coupon.orders.retain(|order_id| *order_id != after.order_id);
        // Two merged accounts may have used more than one customer can.
        if customer_coupon.claimed > 1 {
            customer_coupon.keep_within(tx.peek_required(items::coupon(coupon_id)).await?.per_customer);
        }
        tx.put(&customer_coupon)?;
    }
    let Some(coupon_id) = held else { return Ok(()) };
    let mut customer_coupon =
        tx.peek(items::customer_coupon(&after.customer_id, coupon_id)).await?.ok_or(Reason::NoCouponLeft)?;
    customer_coupon.hold_for(&after.order_id)?;
    tx.put(&customer_coupon)
}

/// Writing the account keeps two orders from each taking a coupon for new customers at once.
async fn follow_first_order(tx: &Tx, before: Option<&Order>, after: &Order) -> Result<()> {
    let held = after.new_customer_discount();
    if held.is_none() && before.and_then(Order::new_customer_discount).is_none() {
        return Ok(());
    }
    let mut account = super::customer_account(tx, &after.customer_id).await?;
    account.first_orders.remove(&after.order_id);
    if let Some(discount) = held {
        account.require_first_order(&after.order_id, discount)?;
        account.first_orders.insert(after.order_id.clone(), discount.merchant_id.clone());
    }
    tx.put(&account)
}

/// Every coupon that a customer has claimed.
pub async fn of(app: &App, user_id: &Id) -> Result<Vec<CustomerCoupon>> {
    app.store.all(&items::customer_coupons(user_id), Span::default()).await
}

/// Whether an order that has released its coupon would be unable to take it again.
pub async fn is_lost(tx: &Tx, order: &Order) -> Result<bool> {
    let released = order.discount().filter(|_| order.coupon_held().is_none());
    let Some(discount @ Discount { coupon_id: Some(coupon_id), .. }) = released else { return Ok(false) };
    if discount.new_customers_only {
        let account = super::customer_account(tx, &order.customer_id).await?;
        if account.require_first_order(&order.order_id, discount).is_err() {
            return Ok(true);
        }
    }
    Ok(tx
        .get(items::customer_coupon(&order.customer_id, coupon_id))
        .await?
        .is_none_or(|customer_coupon| customer_coupon.left() == 0))
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct CouponOffer {
    #[serde(flatten)]
    pub coupon: Coupon,
    /// How many can still be claimed.
    pub available: u32,
}

pub async fn with_stock(tx: &Tx, coupons: Vec<Coupon>) -> Result<Vec<CouponOffer>> {
    let stocks = tx
        .peek_all(coupons.iter().map(|coupon| items::stock(&Counted::coupons(&coupon.coupon_id))).collect())
        .await?;
    Ok(coupons
        .into_iter()
        .zip(stocks)
        .map(|(coupon, stock)| CouponOffer { coupon, available: stock.available })
        .collect())
}
