use nightdesk_domain::cases::Resolution;
use nightdesk_domain::cases::complaint::Reply;
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    let summary = "Answer a complaint or report, or correct the answer. This closes its case";
    Endpoint::post("/api/admin/complaint/answer", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    user_id: Id,
    complaint_id: Id,
    text: Note,
}

async fn decide(tx: Tx, call: Call, Input { user_id, complaint_id, text }: Input) -> Result<Empty> {
    let mut complaint = tx.require(items::complaint(&user_id, &complaint_id)).await?;
    call.authorize(complaint.scope.as_ref(), "complaint")?;
    if complaint.reply.as_ref().is_some_and(|reply| reply.text == text) {
        return Ok(Empty {});
    }
    complaint.reply = Some(Reply { text, at: tx.now() });
    tx.put(&complaint)?;
    if let Some(mut case) = tx.get(items::case(&complaint.case().case_id)).await? {
        case.resolution.get_or_insert(Resolution {
            at: tx.now(),
            by: Some(call.user_id()?.clone()),
            note: None,
        });
        tx.put(&case)?;
    }
    call.audit(&tx, complaint.scope.as_ref(), &complaint_id, None)?;
    inbox::notify(&tx, &user_id, Notice::ComplaintAnswered { complaint_id }).await?;
    Ok(Empty {})
}
