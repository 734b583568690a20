use nightdesk_domain::venues::resource_state::Cleaning;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    Endpoint::get(
        "/api/admin/cleaning/list",
        Access::Staff(Permission::Clean),
        "List what needs cleaning at a venue, oldest first",
    )
    .query(read)
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct CleaningTask {
    resource_id: Id,
    resource_name: Name,
    #[serde(flatten)]
    task: Cleaning,
}

async fn read(tx: Tx, call: Call, input: VenueInput) -> Result<Paged<CleaningTask>> {
    let venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    venue.resource_ids.iter().for_each(|resource_id| tx.prefetch(items::resource_state(resource_id)));
    let mut tasks = Vec::new();
    for resource in places::venue_with_resources(&tx, &input.venue_id).await?.1 {
        let task = places::state(&tx, &resource.resource_id).await?.cleaning;
        tasks.extend(task.map(|task| CleaningTask {
            resource_id: resource.resource_id,
            resource_name: resource.name,
            task,
        }));
    }
    tasks.sort_by_key(|task| task.task.since);
    Ok(tasks.into_iter().collect())
}
