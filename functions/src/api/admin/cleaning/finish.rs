use nightdesk_domain::refusal::require;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::venues::places;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Confirm that a resource is clean, which frees the rest of its cleaning time";
    Endpoint::post("/api/admin/cleaning/finish", Access::Staff(Permission::Clean), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let resource_id = &input.resource_id;
    let scope = scopes::resource(&tx, &call, &input.resource_id).await?.scope();
    let Some(task) = places::state(&tx, resource_id).await?.cleaning else { return Ok(Empty {}) };

    require(
        call.manages(&scope) || task.claimed_by.is_none_or(|cleaner| call.user_id() == Ok(&cleaner)),
        Reason::TaskTaken,
    )?;

    let mut visit = visits::any(&tx, &task.order_id).await?;
    let left = match visit.resource_id == *resource_id {
        true => None,
        false => Some(places::load(&tx, resource_id, visit.horizon()).await?),
    };
    visits::change(&tx, &mut visit, |visit, context| {
        context.elsewhere = left;
        visit.mark_cleaned(resource_id, context);
        Ok(())
    })
    .await?;
    call.audit(&tx, Some(&scope), resource_id, None)?;
    Ok(Empty {})
}
