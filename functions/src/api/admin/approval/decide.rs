use nightdesk_domain::accounts::approval::Approval;
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;
use crate::workflows::orchestration::concessions;

pub fn endpoint() -> Function {
    let summary = "Approve a manager's request, which carries it out at once, or turn it down";
    Endpoint::post("/api/admin/approval/decide", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    approval_id: Id,
    approve: bool,
}

async fn decide(tx: Tx, call: Call, Input { approval_id, approve }: Input) -> Result<Approval> {
    let mut approval = tx.require(items::approval(&approval_id)).await?;
    call.authorize(Some(&approval.scope), "approval")?;
    approval.decide(approve, call.user_id()?, tx.now())?;
    match approve {
        true => concessions::carry_out(&tx, &call, &approval.request, approval.reason.clone()).await?,
        false => call.audit(&tx, Some(&approval.scope), &approval_id, None)?,
    }
    tx.put(&approval)?;
    inbox::notify(&tx, &approval.staff_id, Notice::ApprovalDecided { approval_id, approved: approve })
        .await?;
    Ok(approval)
}
