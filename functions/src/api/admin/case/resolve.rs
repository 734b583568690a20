use nightdesk_domain::cases::{CaseKind, Resolution};

use crate::prelude::*;
use crate::views::case::CaseView;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/case/resolve",
        Access::Staff(Permission::Manage),
        "Close a case, saying what was done",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    case_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<CaseView> {
    let mut case = tx.require(items::case(&input.case_id)).await?;
    call.authorize(case.scope.as_ref(), "case")?;
    if let Some(resolution) = &case.resolution {
        if let Some(note) = resolution.note.as_ref().filter(|note| **note != input.reason) {
            return Err(Reason::AlreadyExists
                .saying(phrase!("The case is already closed: {note}", "该工单已处理，说明为「{note}」。"))
                .into());
        }
        return Ok(CaseView::of(case, call.language));
    }
    if matches!(case.case_kind, CaseKind::RefundFailed { .. } | CaseKind::RefundByHand { .. }) {
        return Err(Reason::WrongState
            .saying(phrase!(
                "The refund is still owed: retry it, or record it as paid by hand.",
                "退款尚未完成：请重试，或登记为线下已付。"
            ))
            .into());
    }
    if matches!(case.case_kind, CaseKind::Claim { .. }) {
        return Err(Reason::WrongState
            .saying(phrase!("Decide the claim, and this closes.", "请先仲裁该售后申请，工单会自动关闭。"))
            .into());
    }
    if let CaseKind::Complaint { user_id, complaint_id, .. } = &case.case_kind
        && tx.get(items::complaint(user_id, complaint_id)).await?.is_some()
    {
        return Err(Reason::WrongState
            .saying(phrase!("Answer the complaint, and this closes.", "请先回复该投诉，工单会自动关闭。"))
            .into());
    }
    case.resolution = Some(Resolution {
        at: tx.now(),
        by: Some(call.user_id()?.clone()),
        note: Some(input.reason.clone()),
    });
    tx.put(&case)?;
    call.audit(&tx, case.scope.as_ref(), &case.case_id, Some(input.reason))?;
    Ok(CaseView::of(case, call.language))
}
