use nightdesk_domain::venues::Resource;
use nightdesk_domain::venues::policy::{PolicyChanges, Preset};
use rust_decimal::Decimal;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/resource/create",
        Access::Staff(Permission::Manage),
        "Add a room or table to a venue",
    )
    .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    /// Made up for you if left out.
    resource_id: Option<Id>,
    venue_id: Id,
    name: Name,
    resource_type: Option<Name>,
    capacity: u32,
    /// 1 if left out.
    price_coefficient: Option<Decimal>,
    /// Start from this preset, and not from the venue's policy.
    preset: Option<Preset>,
    #[serde(default)]
    policy: PolicyChanges,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Revised<Resource>> {
    let mut venue = scopes::venue(&tx, &call, &input.venue_id).await?;
    let resource = Resource {
        resource_id: input.resource_id.unwrap_or_else(|| tx.new_id()),
        venue_id: input.venue_id,
        merchant_id: venue.merchant_id.clone(),
        name: input.name,
        resource_type: input.resource_type,
        capacity: input.capacity,
        price_coefficient: input.price_coefficient.unwrap_or(Decimal::ONE),
        preset: input.preset,
        policy: input.policy,
        on_sale: true,
        devices: Vec::new(),
        photos: Vec::new(),
    };
    resource.validate(&venue)?;
    venue.prices.check_room_type(resource.resource_type.as_ref())?;
    if tx.get(items::resource(&resource.resource_id)).await?.is_some() {
        return Err(Refusal::exists("resource_id").into());
    }
    venue.resource_ids.push(resource.resource_id.clone());
    venue.validate()?;
    tx.put(&venue)?;
    tx.put(&resource)?;
    call.audit(&tx, Some(&resource.scope()), &resource.resource_id, None)?;
    Ok(resource.into())
}
