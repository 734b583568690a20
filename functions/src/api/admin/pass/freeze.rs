use nightdesk_domain::classes::Pass;
use nightdesk_domain::messaging::notice::Notice;

use crate::prelude::*;
use crate::workflows::classes::passes;
use crate::workflows::messaging::inbox;

pub fn endpoint() -> Function {
    let summary = "Freeze a pass or thaw it. While frozen it books nothing and does not run out";
    Endpoint::post("/api/admin/pass/freeze", Access::Staff(Permission::Manage), summary).command(decide)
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
    if pass.frozen_since.is_some() != input.frozen {
        let notice = Notice::PassFrozen { pass: pass.name.to_string(), frozen: input.frozen };
        inbox::notify(&tx, &input.user_id, notice).await?;
    }
    pass.set_frozen(input.frozen, tx.now());
    let pass = pass.clone();
    passes::save_member(&tx, &member).await?;
    call.audit(&tx, Some(&scope), &input.pass_id, Some(input.reason))?;
    Ok(pass)
}
