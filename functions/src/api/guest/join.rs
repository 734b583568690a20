use super::pass;
use super::pass::PassInput;
use crate::prelude::*;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    Endpoint::post("/api/guest/join", Access::User, "Become a guest of a visit, who can open its doors")
        .command(decide)
}

/// A guest sees where and when, and none of the money.
#[derive(Serialize, Deserialize, JsonSchema)]
struct SharedVisit {
    order_id: Id,
    venue_id: Id,
    resource_id: Id,
    resource_name: Name,
    stay: Interval,
    entry: Interval,
}

async fn decide(tx: Tx, call: Call, input: PassInput) -> Result<SharedVisit> {
    let user_id = call.user_id()?;
    tx.prefetch(items::user(user_id));
    tx.prefetch(items::customer_account(user_id));
    let mut visit = pass::visit_of(&call.app, &tx, &input.pass).await?;
    tx.get(items::user(user_id)).await?.ok_or(Reason::SignedOut)?;
    visits::add_guest(&tx, &mut visit, user_id).await?;
    let stay = visit.stay;
    let entry = visit.entry_period();
    Ok(SharedVisit {
        order_id: visit.order.order_id,
        venue_id: visit.venue_id,
        resource_id: visit.resource_id,
        resource_name: visit.resource_name,
        stay,
        entry,
    })
}
