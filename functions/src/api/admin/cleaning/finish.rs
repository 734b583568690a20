use nightdesk_domain::refusal::require;
use nightdesk_domain::venues::cleaning::CleaningRecord;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::uploads;
use crate::workflows::venues::places;
use crate::workflows::visits;

pub fn endpoint() -> Function {
    let summary = "Confirm that a resource is clean, which frees the rest of its cleaning time";
    Endpoint::post("/api/admin/cleaning/finish", Access::Staff(Permission::Clean), summary)
        .with_capability(Capability::Files)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    /// An image from `cleaning/upload`.
    photo_id: Option<Id>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let resource_id = &input.resource_id;
    let resource = scopes::resource(&tx, &call, &input.resource_id).await?;
    let scope = resource.scope();
    uploads::check_images(&tx, &call, input.photo_id.as_slice()).await?;
    let Some(task) = places::state(&tx, resource_id).await?.cleaning else { return Ok(Empty {}) };

    require(
        call.manages(&scope) || task.claimed_by.as_ref().is_none_or(|cleaner| call.user_id() == Ok(cleaner)),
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
    tx.put(&CleaningRecord {
        venue_id: resource.venue_id,
        resource_id: resource.resource_id,
        resource_name: resource.name,
        order_id: task.order_id,
        cleaner_id: task.claimed_by.unwrap_or(call.user_id()?.clone()),
        at: tx.now(),
        photo_id: input.photo_id,
    })?;
    call.audit(&tx, Some(&scope), resource_id, None)?;
    Ok(Empty {})
}
