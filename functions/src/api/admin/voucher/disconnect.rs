use chrono::TimeDelta;
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::vouchers::RedemptionState;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::orchestration::vouchers::shops;

pub fn endpoint() -> Function {
    let summary = "Delete the credentials of a venue's shop. Its deals and what it is owed stay";
    Endpoint::post("/api/admin/voucher/disconnect", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    source: VoucherSource,
}

async fn decide(tx: Tx, call: Call, Input { venue_id, source }: Input) -> Result<Empty> {
    let scope = scopes::venue(&tx, &call, &venue_id).await?.scope();
    let shop = tx.require(items::voucher_shop(&venue_id, source)).await?;
    let lately = Span { from: Some(items::position(tx.now() - TimeDelta::days(2))), ..Span::default() };
    let redemptions = call.app.store.all(&items::redemptions(&venue_id), lately).await?;
    let mut here = redemptions.iter().filter(|redemption| redemption.voucher.source == source);
    if here.any(|redemption| matches!(redemption.state, RedemptionState::Sent | RedemptionState::Undoing)) {
        let cause = phrase!(
            "The platform is still being asked about a voucher. Please try again later.",
            "还有团购券的核销结果未确认，请稍后再解绑。"
        );
        return Err(Reason::WrongState.saying(cause).into());
    }
    shops::release(&tx, shop).await?;
    tx.delete(items::voucher_shop(&venue_id, source));
    call.audit(&tx, Some(&scope), &venue_id, None)?;
    Ok(Empty {})
}
