use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    let summary = "Put a resource whose power failed back on sale. An outage clears by itself";
    Endpoint::post("/api/admin/resource/clear-fault", Access::Staff(Permission::Manage), summary)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let resource = scopes::resource(&tx, &call, &input.resource_id).await?;
    let mut state = places::state(&tx, &input.resource_id).await?;
    state.faulty = false;
    places::save_state(&tx, &state).await?;
    call.audit(&tx, Some(&resource.scope()), &input.resource_id, Some(input.reason))?;
    Ok(Empty {})
}
