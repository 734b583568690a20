use crate::prelude::*;
use crate::views::case::CaseView;

pub fn endpoint() -> Function {
    let summary = "Say that you are dealing with a case, so that nobody else is woken for it";
    Endpoint::post("/api/admin/case/acknowledge", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    case_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<CaseView> {
    let mut case = tx.require(items::case(&input.case_id)).await?;
    call.authorize(case.scope.as_ref(), "case")?;
    if case.acknowledged_by.is_none() {
        case.acknowledged_by = Some(call.user_id()?.clone());
        tx.put(&case)?;
        call.audit(&tx, case.scope.as_ref(), &case.case_id, None)?;
    }
    Ok(CaseView::of(case, call.language))
}
