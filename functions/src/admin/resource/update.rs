use nightdesk_domain::policy::{PolicyChanges, Preset};
use nightdesk_domain::venue::Resource;
use rust_decimal::Decimal;

use crate::prelude::*;
use crate::workflows::scopes;

pub fn endpoint() -> Function {
    let summary = "Change a room or table, or take it off sale. Existing orders stand";
    Endpoint::post("/api/admin/resource/update", Access::Staff(Duty::Manage), summary).command(decide)
}

/// What is left out stays as it is.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Id,
    name: Option<Name>,
    resource_type: Option<Name>,
    capacity: Option<u32>,
    price_coefficient: Option<Decimal>,
    preset: Option<Preset>,
    /// Replaces all of the resource's own changes.
    policy: Option<PolicyChanges>,
    on_sale: Option<bool>,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Resource> {
    let old = scopes::resource(&tx, &call, &input.resource_id).await?;
    let resource = Resource {
        name: input.name.unwrap_or(old.name),
        resource_type: input.resource_type.or(old.resource_type),
        capacity: input.capacity.unwrap_or(old.capacity),
        price_coefficient: input.price_coefficient.unwrap_or(old.price_coefficient),
        preset: input.preset.or(old.preset),
        policy: input.policy.unwrap_or(old.policy),
        on_sale: input.on_sale.unwrap_or(old.on_sale),
        ..old
    };
    resource.validate(&tx.require(items::venue(&resource.venue_id)).await?)?;
    tx.put(&resource)?;
    call.audit(&tx, Some(&resource.scope()), &resource.resource_id, None)?;
    Ok(resource)
}
