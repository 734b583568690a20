use crate::prelude::*;
use crate::runtime::app::told_to_staff;
use crate::workflows::orchestration::wechat_complaints;

pub fn endpoint() -> Function {
    let summary = "Read a complaint that a payer has made inside WeChat, as it stands there";
    Endpoint::get("/api/admin/wechat-complaint/detail", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Wechat)
        .handler(handle)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    case_id: Id,
}

#[derive(Serialize, JsonSchema)]
struct WechatComplaint {
    order_id: Option<Id>,
    made_at: Timestamp,
    text: String,
    is_closed: bool,
    /// Oldest first.
    messages: Vec<ComplaintMessage>,
}

#[derive(Serialize, JsonSchema)]
struct ComplaintMessage {
    is_ours: bool,
    at: Timestamp,
    text: String,
}

async fn handle(call: Call, input: Input) -> Result<WechatComplaint> {
    let (case, contract, complaint_id) = wechat_complaints::managed(&call, &input.case_id).await?;
    let complaints = &call.app.wechat()?.complaints;
    let complaint = complaints.complaint(contract, &complaint_id).await.map_err(told_to_staff)?;
    let messages = complaints.messages(contract, &complaint_id).await.map_err(told_to_staff)?.into_iter();
    Ok(WechatComplaint {
        order_id: case.order_id,
        made_at: complaint.made_at,
        text: complaint.text,
        is_closed: complaint.is_closed,
        messages: messages
            .map(|each| ComplaintMessage { is_ours: each.is_ours, at: each.at, text: each.text })
            .collect(),
    })
}
