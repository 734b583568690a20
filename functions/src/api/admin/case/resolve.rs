use nightdesk_domain::cases::CaseKind;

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
    if !case.resolve(call.user_id()?, &input.reason, tx.now())? {
        return Ok(CaseView::of(case, call.language));
    }
    if let CaseKind::Complaint { user_id, complaint_id, .. } = &case.case_kind
        && tx.get(items::complaint(user_id, complaint_id)).await?.is_some()
    {
        return Err(Reason::WrongState
            .saying(phrase!("Answer the complaint, and this closes.", "请先回复该投诉，该事件会自动关闭。"))
            .into());
    }
    tx.put(&case)?;
    call.audit(&tx, case.scope.as_ref(), &case.case_id, Some(input.reason))?;
    Ok(CaseView::of(case, call.language))
}
