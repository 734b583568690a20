use crate::prelude::*;
use crate::workflows::coupons::{self, CouponOffer};
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/coupon/list",
        Access::Staff(Duty::Own),
        "List the coupons of a merchant, or the platform's own",
    )
    .query(read)
}

async fn read(tx: Tx, call: Call, input: scopes::OwnerPage) -> Result<Paged<CouponOffer>> {
    let merchant_id =
        scopes::chosen(&tx, &call, input.merchant_id.as_ref(), None).await?.map(|scope| scope.merchant_id);
    let page = call
        .app
        .store
        .page(&items::coupons(merchant_id.as_ref()), &page_span(input.cursor, input.limit)?)
        .await?;
    Ok(Paged { items: coupons::with_stock(&tx, page.items).await?, next: page.next })
}
