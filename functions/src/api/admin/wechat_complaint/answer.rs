use crate::prelude::*;
use crate::runtime::app::told_to_staff;
use crate::workflows::orchestration::wechat_complaints;

pub fn endpoint() -> Function {
    let summary = "Answer a payer in WeChat, and perhaps tell WeChat that the complaint is resolved";
    Endpoint::post("/api/admin/wechat-complaint/answer", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Wechat)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    case_id: Id,
    text: Text<200, true>,
    /// This closes the case. Refund on the order first, if you have promised to.
    #[serde(default)]
    is_resolved: bool,
}

async fn handle(call: Call, input: Input) -> Result<Empty> {
    if let Some(first) = call.replay().await? {
        return Ok(first);
    }
    let (_, contract, complaint_id) = &wechat_complaints::managed(&call, &input.case_id).await?;
    let complaints = &call.app.wechat()?.complaints;
    let complaint = complaints.complaint(*contract, complaint_id).await.map_err(told_to_staff)?;
    let messages = complaints.messages(*contract, complaint_id).await.map_err(told_to_staff)?;
    // WeChat Pay takes no four-byte characters.
    if input.text.chars().any(|character| character.len_utf8() == 4) {
        return Err(Refusal::invalid("text", phrase!("WeChat takes no emoji", "微信不支持表情符号")).into());
    }
    // An earlier try may have arrived, and its reply been lost.
    if !messages.last().is_some_and(|last| last.is_ours && last.text == *input.text) {
        complaints.respond(*contract, &complaint, &input.text).await.map_err(told_to_staff)?;
    }
    if input.is_resolved && !complaint.is_closed {
        complaints.complete(*contract, &complaint).await.map_err(told_to_staff)?;
    }
    wechat_complaints::sync(&call.app, *contract, complaint_id).await?;
    let (call, input) = (&call, &input);
    call.command(|tx| async move {
        let mut case = tx.require(items::case(&input.case_id)).await?;
        let user_id = call.user_id()?;
        case.acknowledged_by.get_or_insert_with(|| user_id.clone());
        // WeChat's word has closed the case, and does not say who gave the answer.
        if let Some(resolution) = case.resolution.as_mut().filter(|_| input.is_resolved) {
            resolution.by.get_or_insert_with(|| user_id.clone());
        }
        tx.put(&case)?;
        call.audit(&tx, case.scope.as_ref(), &case.case_id, None).map(|()| Empty {})
    })
    .await
}
