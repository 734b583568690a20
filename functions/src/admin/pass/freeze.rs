use nightdesk_domain::class::Pass;

use crate::prelude::*;
use crate::workflows::passes;

pub fn endpoint() -> Function {
    let summary = "Freeze a pass or thaw it. While frozen it books nothing and does not run out";
    Endpoint::post("/api/admin/pass/freeze", Access::Staff(Duty::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    user_id: Id,
    pass_id: Id,
    frozen: bool,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Pass> {
    let (scope, mut member) = passes::managed_member(&tx, &call, &input.venue_id, &input.user_id).await?;
    let pass = member.pass_mut(&input.pass_id).filter(|pass| pass.merchant_id == scope.merchant_id);
    let pass = pass.ok_or_else(|| Refusal::not_found("pass"))?;
    if pass.has_expired(tx.now()) {
        return Err(Reason::WrongState.saying(phrase!("The pass has run out.", "该次卡已过期。")).into());
    }
    pass.set_frozen(input.frozen, tx.now());
    let pass = pass.clone();
    passes::save_member(&tx, &member).await?;
    call.audit(&tx, Some(&scope), &input.pass_id, Some(input.reason))?;
    Ok(pass)
}
