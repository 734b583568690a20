use nightdesk_domain::refusal::within;
use nightdesk_domain::time::{MINUTES_PER_DAY, minutes};
use nightdesk_domain::venues::resource_state::Switch;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::venues::places;

pub fn endpoint() -> Function {
    let summary = "Switch a resource's power, until its visit ends or the next begins. It changes no bill";
    Endpoint::post("/api/admin/resource/power", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    on: bool,
    /// How long it stays on with no visit; 30 if left out.
    minutes: Option<u32>,
    reason: Note,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Empty> {
    let length = input.minutes.unwrap_or(30);
    within("minutes", length, 1..=MINUTES_PER_DAY)?;
    let resource = scopes::resource(&tx, &call, &input.resource_id).await?;
    let mut state = places::state(&tx, &input.resource_id).await?;
    let switch = if input.on { Switch::On { until: tx.now() + minutes(length) } } else { Switch::Off };
    state.switch_power(switch, tx.now());
    places::save_state(&tx, &state).await?;
    call.audit(&tx, Some(&resource.scope()), &input.resource_id, Some(input.reason))?;
    Ok(Empty {})
}
