use nightdesk_domain::money::voucher_source::VoucherSource;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::orchestration::vouchers::shops;

pub fn endpoint() -> Function {
    let summary = "Ask a platform for the deals of your shop. Douyin has no such list";
    Endpoint::post("/api/admin/voucher/platform-deals", Access::Staff(Permission::Own), summary)
        .with_capability(Capability::Vouchers)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    source: VoucherSource,
}

#[derive(Serialize, JsonSchema)]
struct PlatformDeal {
    platform_deal_id: String,
    title: String,
    price_fen: Fen,
}

async fn handle(call: Call, Input { venue_id, source }: Input) -> Result<Paged<PlatformDeal>> {
    let tx = call.app.snapshot();
    scopes::venue(&tx, &call, &venue_id).await?;
    tx.peek_required(items::voucher_shop(&venue_id, source)).await?;
    let deals =
        shops::call(
            &call.app,
            &venue_id,
            source,
            |link| async move { link.platform.deals(&link.session).await },
        )
        .await?;
    let deals = deals.map_err(|error| shops::refusal(source, error))?.into_iter();
    Ok(deals
        .map(|deal| PlatformDeal {
            platform_deal_id: deal.platform_deal_id,
            title: deal.title,
            price_fen: deal.price_fen,
        })
        .collect())
}
