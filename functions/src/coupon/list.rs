use crate::prelude::*;
use crate::workflows::coupons::{self, CouponOffer};

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/coupon/list",
        Access::Public,
        "List the coupons that can be claimed, soonest to end first",
    )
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

async fn read(tx: Tx, call: Call, input: Input) -> Result<Paged<CouponOffer>> {
    let span = Span {
        from: Some(items::position(tx.now())),
        newest_first: false,
        ..page_span(input.cursor, input.limit)?
    };
    let mut page = call.app.store.page(&items::coupons(input.merchant_id.as_ref()), &span).await?;
    page.items.retain(|coupon| coupon.is_claimable && tx.now() < coupon.valid.end);
    Ok(Paged { items: coupons::with_stock(&tx, page.items).await?, next: page.next })
}
