use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::time::Date;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::money::ledger;
use crate::workflows::orchestration::vouchers::shops;

pub fn endpoint() -> Function {
    let summary = "See a venue's shops at Meituan and Douyin, and what each platform owes it";
    Endpoint::get("/api/admin/voucher/shops", Access::Staff(Permission::Manage), summary)
        .open_to_accountants()
        .query(read)
}

#[derive(Serialize, JsonSchema)]
struct PlatformStanding {
    source: VoucherSource,
    /// Null unless a shop is connected, as are the next three.
    shop_id: Option<String>,
    connected_at: Option<Timestamp>,
    /// The first day that has not been compared with the platform's list.
    unchecked_from: Option<Date>,
    /// Set while the platform refuses the shop's credentials.
    refused_since: Option<Timestamp>,
    /// For vouchers that were redeemed, less the payouts that you have recorded.
    owed_fen: Fen,
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<PlatformStanding>> {
    scopes::venue(&tx, &call, &input.venue_id).await?;
    tx.prefetch(items::receivables(&input.venue_id));
    let shops = shops::connected(&tx, &input.venue_id).await?;
    let receivables = ledger::receivables(&tx, &input.venue_id).await?;
    let standing = |source| {
        let shop = shops.iter().find(|shop| shop.source == source);
        PlatformStanding {
            source,
            shop_id: shop.map(|shop| shop.shop_id.clone()),
            connected_at: shop.map(|shop| shop.connected_at),
            unchecked_from: shop.map(|shop| Date(shop.unchecked_from)),
            refused_since: shop.and_then(|shop| shop.refused_since),
            owed_fen: receivables.owed_fen(source),
        }
    };
    Ok(VoucherSource::PLATFORMS.into_iter().map(standing).collect())
}
