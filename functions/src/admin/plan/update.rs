use nightdesk_domain::effect::Action;
use nightdesk_domain::job::{Plan, PlanTerms};

use crate::prelude::*;
use crate::workflows::outbox;

pub fn endpoint() -> Function {
    let summary = "Replace a plan's terms. Jobs that lose their slot wait for their customers' choice";
    Endpoint::post("/api/admin/plan/update", Access::Staff(Duty::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    plan_id: Id,
    terms: PlanTerms,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Plan> {
    let plan = tx.require(items::plan(&input.plan_id)).await?;
    call.authorize(Some(&plan.scope()), "plan")?;
    if plan.terms == input.terms {
        return Ok(plan);
    }
    let plan = Plan { version: plan.version + 1, terms: input.terms, ..plan };
    plan.validate()?;
    tx.put(&plan)?;
    outbox::schedule(&tx, Action::CheckPlan { plan_id: input.plan_id }, tx.now())?;
    call.audit(&tx, Some(&plan.scope()), &plan.plan_id, None)?;
    Ok(plan)
}
