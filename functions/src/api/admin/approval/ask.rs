use nightdesk_domain::accounts::approval::{Approval, ApprovalRequest};
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::messaging::inbox;
use crate::workflows::orchestration::concessions;
use crate::workflows::orders;

pub fn endpoint() -> Function {
    let summary =
        "Ask the owners to approve an action that is past your limit. Asking again gives the same request";
    Endpoint::post("/api/admin/approval/ask", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    request: ApprovalRequest,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, Input { request, reason }: Input) -> Result<Approval> {
    // Trying it in a transaction that is never committed spares the owner a request that could not be met.
    match concessions::carry_out(&call.app.snapshot(), &call, &request, reason.clone()).await {
        Err(Error::Refused(refusal)) if refusal.reason == Reason::ApprovalNeeded => {}
        tried => tried?,
    }
    let scope = scope_of(&tx, &call, &request).await?;
    let latest = Span { newest_first: true, ..Span::first(100) };
    let waiting = call.app.store.page(&items::approvals(Some(&scope), false), &latest).await?.items;
    if let Some(same) = waiting.into_iter().find(|known| known.request == request && known.decision.is_none())
    {
        return Ok(same);
    }
    let staff_id = call.user_id()?.clone();
    let approval = Approval {
        approval_id: tx.new_id(),
        scope,
        staff_id,
        request,
        reason,
        asked_at: tx.now(),
        decision: None,
    };
    tx.put(&approval)?;
    inbox::tell_staff(
        &tx,
        Some(&approval.scope.merchant_id),
        Notice::ApprovalWaiting { approval_id: approval.approval_id.clone() },
    )?;
    Ok(approval)
}

async fn scope_of(tx: &Tx, call: &Call, request: &ApprovalRequest) -> Result<Scope> {
    use ApprovalRequest::*;
    Ok(match request {
        Refund { order_id, .. }
        | Waive { order_id, .. }
        | WriteOff { order_id }
        | Cancel { order_id }
        | ReturnMinutes { order_id }
        | GiveTime { order_id, .. }
        | LowerDamage { order_id, .. } => orders::managed(tx, call, order_id).await?.order().scope.clone(),
        GrantPass { venue_id, .. }
        | RefundPass { venue_id, .. }
        | Adjust { venue_id, .. }
        | PayBack { venue_id, .. } => scopes::venue(tx, call, venue_id).await?.scope(),
    })
}
