use nightdesk_domain::effects::Action;
use nightdesk_domain::home_services::{Plan, PlanTerms};

use crate::prelude::*;
use crate::workflows::effects;

pub fn endpoint() -> Function {
    let summary = "Change a plan's terms. Jobs that lose their slot wait for their customers' choice";
    Endpoint::post("/api/admin/plan/update", Access::Staff(Permission::Own), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    plan_id: Id,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    terms: PlanTerms,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<Plan>> {
    let plan = tx.require(items::plan(&save.target.plan_id)).await?;
    call.authorize(Some(&plan.scope()), "plan")?;
    let Form { terms } = save.apply(Some(&plan))?;
    if plan.terms == terms {
        return Ok(plan.into());
    }
    let plan = Plan { version: plan.version + 1, terms, ..plan };
    plan.validate()?;
    tx.put(&plan)?;
    effects::schedule(&tx, Action::CheckPlan { plan_id: plan.plan_id.clone() }, tx.now())?;
    call.audit(&tx, Some(&plan.scope()), &plan.plan_id, None)?;
    Ok(plan.into())
}
