use nightdesk_domain::accounts::audit_log::AuditRecord;
use nightdesk_domain::accounts::limits::Concessions;
use nightdesk_domain::money::voucher_source::VoucherSource;
use nightdesk_domain::refusal::require;
use nightdesk_domain::text::Phone;
use nightdesk_domain::vouchers::{OwnCode, VoucherWay};

use crate::prelude::*;
use crate::views::voucher::RedemptionView;
use crate::workflows::accounts::limits;
use crate::workflows::accounts::{memberships, scopes};
use crate::workflows::orchestration::vouchers::{self, following, lookup};
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Record a voucher that you have redeemed in the platform's own app, and give the customer what it buys";
    Endpoint::post("/api/admin/voucher/record", Access::Staff(Permission::Manage), summary).handler(handle)
}

/// Give `order_id` to use it on a visit. Otherwise give `user_id` for a member, or `phone` for anyone.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    deal_id: Id,
    /// It keeps the voucher from being recorded twice.
    code: Text<60>,
    /// A visit with something due. It then needs no deposit.
    order_id: Option<Id>,
    user_id: Option<Id>,
    phone: Option<Phone>,
    /// With `phone`, what staff call the member.
    name: Option<Name>,
}

async fn handle(call: Call, input: Input) -> Result<RedemptionView> {
    let redemption_id = call.command(|tx| decide(tx, &call, &input)).await?;
    following::run_at_once(&call, &redemption_id).await
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<Id> {
    let venue = scopes::venue(&tx, call, &input.venue_id).await?;
    let deal = tx.peek_required(items::deal(&input.venue_id, &input.deal_id)).await?;
    require(deal.is_active, Reason::NotOnSale)?;
    let malformed =
        phrase!("A voucher's code has 8 to 32 letters and digits.", "券码应为 8 到 32 位字母或数字。");
    let code = OwnCode::tidy(&input.code).ok_or_else(|| Reason::VoucherNotValid.saying(malformed))?;
    let mut visit = match &input.order_id {
        Some(order_id) => Some(visits::managed(&tx, call, order_id).await?),
        None => None,
    };
    let customer_id = match &visit {
        Some(visit) => visit.order.customer_id.clone(),
        None => {
            memberships::named(
                &tx,
                call,
                &venue.scope(),
                input.user_id.as_ref(),
                input.phone.as_ref(),
                input.name.clone(),
            )
            .await?
        }
    };
    // A platform's voucher is a claim on it, as cash is on the till. Nobody will pay for one of the merchant's own.
    let waivers_fen = if deal.source == VoucherSource::Own { deal.price_fen.max(1) } else { 0 };
    let found = lookup::unchecked(deal, VoucherWay::Staff, &code, tx.now());
    let redemption_id =
        vouchers::begin(&tx, &venue, &customer_id, found, visit.as_mut()).await?.redemption_id;
    let record = call.audit_record(&tx, Some(&venue.scope()), &redemption_id, None)?;
    limits::record(
        &tx,
        call,
        AuditRecord { given: Concessions { waivers_fen, ..Concessions::default() }, ..record },
    )
    .await?;
    Ok(redemption_id)
}
