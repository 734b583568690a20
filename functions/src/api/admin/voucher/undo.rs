use nightdesk_domain::vouchers::{RedemptionState, VoucherWay};

use crate::prelude::*;
use crate::views::voucher::RedemptionView;
use crate::workflows::accounts::scopes;
use crate::workflows::cards;
use crate::workflows::orchestration::vouchers::following;

pub fn endpoint() -> Function {
    let summary = "Take back a voucher that staff recorded by mistake, while its card or credit is unused";
    Endpoint::post("/api/admin/voucher/undo", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    redemption_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<RedemptionView> {
    let scope = scopes::venue(&tx, &call, &input.venue_id).await?.scope();
    let redemption = tx.get(items::redemption(&input.redemption_id)).await?;
    let mut redemption = redemption
        .filter(|redemption| redemption.scope == scope)
        .ok_or_else(|| Refusal::not_found("redemption"))?;
    let is_recorded =
        (redemption.voucher.way, redemption.state) == (VoucherWay::Staff, RedemptionState::Redeemed);
    let card = tx.get(items::order(&input.redemption_id)).await?.and_then(|order| order.into_card());
    let Some(mut card) = card
        .filter(|card| is_recorded && card.is_untouched() && card.order.kept_fen() == card.order.paid_fen())
    else {
        let cause = phrase!(
            "Only a card or credit that staff recorded can be taken back, and only while it is unused. First cancel any booking that it pays for.",
            "只能撤销员工登记且尚未使用的卡券。如已用于预订，请先取消该预订。"
        );
        return Err(Reason::WrongState.saying(cause).into());
    };
    cards::change(&tx, &mut card, |card, _| card.begin_undo()).await?;
    following::end_undo(&tx, &mut redemption, true).await?;
    tx.put(&redemption)?;
    call.audit(&tx, Some(&scope), &input.redemption_id, Some(input.reason))?;
    Ok(RedemptionView::of(redemption, call.language))
}
