use nightdesk_domain::home_services::{Plan, PlanTerms};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::home_services::job_orders;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/plan/create",
        Access::Staff(Permission::Own),
        "Offer a service for booking, with its working hours",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    merchant_id: Id,
    category: Id,
    terms: PlanTerms,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Revised<Plan>> {
    tx.prefetch(items::category(&input.category));
    let scope = scopes::merchant(&tx, &call, &input.merchant_id).await?;
    let category_id = job_orders::category(&tx, &input.category).await?.category_id;
    let plan = Plan {
        plan_id: tx.new_id(),
        merchant_id: input.merchant_id,
        category_id,
        version: 1,
        terms: input.terms,
    };
    plan.validate()?;
    tx.put(&plan)?;
    call.audit(&tx, Some(&scope), &plan.plan_id, None)?;
    Ok(plan.into())
}
