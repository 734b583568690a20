use crate::prelude::*;
use crate::views::voucher::RedemptionView;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "List a venue's redemptions, latest first";
    Endpoint::get("/api/admin/voucher/list", Access::Staff(Permission::Manage), summary)
        .open_to_accountants()
        .query(read)
}

async fn read(tx: Tx, call: Call, input: VenuePage) -> Result<Paged<RedemptionView>> {
    scopes::venue(&tx, &call, &input.venue_id).await?;
    let page = call
        .app
        .store
        .page(&items::redemptions(&input.venue_id), &page_span(input.cursor, input.limit)?)
        .await?;
    Ok(Paged::of(page, |redemption| RedemptionView::of(redemption, call.language)))
}
