use nightdesk_domain::classes::PassOrder;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::registry::AnyOrder;

use crate::prelude::*;
use crate::workflows::classes::passes;
use crate::workflows::messaging::inbox;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary = "Take back the credits that are left on a pass, and refund their share of its price";
    Endpoint::post("/api/admin/pass/refund", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    pass_id: Id,
    reason: Note,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct PassRefund {
    credits: u32,
    /// Nothing for a pass that was a gift.
    refund_fen: Fen,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<PassRefund> {
    let (scope, mut member) = passes::managed_member(&tx, &call, &input.venue_id, &input.user_id).await?;
    let pass = member.pass_mut(&input.pass_id).filter(|pass| pass.merchant_id == scope.merchant_id);
    let pass = pass.ok_or_else(|| Refusal::not_found("pass"))?;
    call.audit(&tx, Some(&scope), &input.pass_id, Some(input.reason))?;
    let credits = pass.give_up();
    let was_sold = pass.was_sold;
    if credits > 0 {
        inbox::notify(&tx, &input.user_id, Notice::PassTakenBack { pass: pass.name.to_string(), credits })
            .await?;
    }
    if was_sold && let AnyOrder::Pass(mut order) = orders::managed(&tx, &call, &input.pass_id).await? {
        let kept_fen = order.order.kept_fen();
        passes::change_order(&tx, &mut order, PassOrder::refund_unused).await?;
        return Ok(PassRefund { credits, refund_fen: kept_fen - order.order.kept_fen() });
    }
    passes::save_member(&tx, &member).await?;
    Ok(PassRefund { credits, refund_fen: 0 })
}
