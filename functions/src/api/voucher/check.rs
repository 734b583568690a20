use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::venues::pricing::Package;
use nightdesk_domain::vouchers::RedemptionState;

use crate::prelude::*;
use crate::workflows::orchestration::vouchers::{self, Found, lookup};

pub fn endpoint() -> Function {
    let summary =
        "See what a voucher buys at a venue. It spends nothing. After five wrong codes you must wait";
    Endpoint::post("/api/voucher/check", Access::User, summary)
        .with_capability(Capability::Vouchers)
        .throttled(50)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    /// As typed, or what its QR code holds.
    code: Text<300>,
}

/// It has just one of `package`, `card_product_id` and `pass_product_id`.
#[derive(Serialize, JsonSchema)]
struct CheckedVoucher {
    source: VoucherSource,
    deal_id: Id,
    name: Name,
    /// `package/list` with the `deal_id` says where and when it can be had.
    package: Option<Package>,
    card_product_id: Option<Id>,
    pass_product_id: Option<Id>,
}

async fn handle(call: Call, input: Input) -> Result<CheckedVoucher> {
    let (tx, user_id) = (call.app.snapshot(), call.user_id()?);
    let venue = tx.peek_required(items::venue(&input.venue_id)).await?;
    let Found { voucher, deal } = lookup::find(&call.app, user_id, &venue, &input.code).await?;
    for earlier in vouchers::latest(&tx, &voucher, &venue.merchant_id).await? {
        if (earlier.state, &earlier.customer_id) != (RedemptionState::Held, user_id) {
            earlier.make_way_for(&voucher)?;
        }
    }
    Ok(CheckedVoucher {
        source: deal.source,
        deal_id: deal.deal_id,
        name: deal.name,
        package: deal.package,
        card_product_id: deal.card_product_id,
        pass_product_id: deal.pass_product_id,
    })
}
