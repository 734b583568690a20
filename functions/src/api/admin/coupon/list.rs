use nightdesk_domain::orders::campaign::Campaign;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::money::ledger;
use crate::workflows::orders::coupons::{self, CouponOffer};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/coupon/list",
        Access::Staff(Permission::Own),
        "List the coupons of a merchant, or the platform's own",
    )
    .open_to_accountants()
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct CouponRecord {
    #[serde(flatten)]
    offer: CouponOffer,
    /// The orders that were paid with it, less those that gave it back.
    uses: i64,
    /// What it has cost whoever funds it.
    cost_fen: Fen,
    /// What customers have paid on those orders.
    sales_fen: Fen,
    /// Null if it has never been sent.
    campaign: Option<Campaign>,
}

async fn read(tx: Tx, call: Call, input: scopes::OwnerPage) -> Result<Paged<CouponRecord>> {
    let merchant_id =
        scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?.map(|scope| scope.merchant_id);
    let page = call
        .app
        .store
        .page(&items::coupons(merchant_id.as_ref()), &page_span(input.cursor, input.limit)?)
        .await?;
    page.items.iter().for_each(|coupon| tx.prefetch(items::coupon_usage(&coupon.coupon_id)));
    page.items.iter().for_each(|coupon| tx.prefetch(items::campaign(&coupon.coupon_id)));
    let mut records = Vec::new();
    for offer in coupons::with_stock(&tx, page.items).await? {
        let usage = ledger::coupon_usage(&tx, &offer.coupon.coupon_id).await?;
        let campaign = tx
            .peek(items::campaign(&offer.coupon.coupon_id))
            .await?
            .map(|campaign| Campaign { cursor: None, ..campaign });
        // A use from before the count was kept can be given back too, which must not take the count below zero.
        records.push(CouponRecord {
            offer,
            uses: usage.uses.max(0),
            cost_fen: usage.cost_fen.max(0),
            sales_fen: usage.sales_fen.max(0),
            campaign,
        });
    }
    Ok(Paged { items: records, next: page.next })
}
