use nightdesk_domain::home_services::Category;

use crate::prelude::*;
use crate::workflows::home_services::job_orders;

pub fn endpoint() -> Function {
    let summary = "Add a service category or change one. Existing orders keep their terms";
    Endpoint::post("/api/admin/category/save", Access::Staff(Permission::Administer), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    category_id: Id,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Category>) -> Result<Revised<Category>> {
    let before = match job_orders::category(&tx, &save.target.category_id).await {
        Err(Error::Refused(refusal)) if refusal.reason == Reason::NotFound => None,
        found => Some(found?),
    };
    let category = save.apply(before.as_ref())?;
    category.validate()?;
    tx.put(&category)?;
    call.audit(&tx, None, &category.category_id, None)?;
    Ok(category.into())
}
