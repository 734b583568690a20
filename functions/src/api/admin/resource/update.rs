use nightdesk_domain::venues::Resource;
use nightdesk_domain::venues::closure::{Closure, ClosureChoice};
use nightdesk_domain::venues::policy::{PolicyChanges, Preset};
use rust_decimal::Decimal;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::imports::uploads;
use crate::workflows::orchestration::closures;

pub fn endpoint() -> Function {
    let summary = "Change a room or table, or take it off sale. Existing orders keep their terms";
    Endpoint::post("/api/admin/resource/update", Access::Staff(Permission::Manage), summary)
        .with_capability(Capability::Files)
        .command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Target {
    resource_id: Id,
    /// See `venue/preview-closure`.
    affected: Option<ClosureChoice>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Form {
    name: Name,
    resource_type: Option<Name>,
    capacity: u32,
    /// 1 if null.
    price_coefficient: Option<Decimal>,
    /// Start from this preset, and not from the venue's policy.
    preset: Option<Preset>,
    /// What differs from that.
    #[serde(default)]
    policy: PolicyChanges,
    on_sale: bool,
    /// Up to 3 uploaded images.
    #[serde(default)]
    photos: Vec<Id>,
}

async fn decide(tx: Tx, call: Call, save: Save<Target, Form>) -> Result<Revised<Resource>> {
    let before = scopes::resource(&tx, &call, &save.target.resource_id).await?;
    let Form { name, resource_type, capacity, price_coefficient, preset, policy, on_sale, photos } =
        save.apply(Some(&before))?;
    uploads::check_new_images(&tx, &call, &before.photos, &photos).await?;
    let venue = tx.require(items::venue(&before.venue_id)).await?;
    if resource_type != before.resource_type {
        venue.prices.check_room_type(resource_type.as_ref())?;
    }
    if before.on_sale && !on_sale {
        let closure = Closure::OffSale { resource_id: before.resource_id.clone() };
        closures::begin(&tx, &venue.venue_id, closure, save.target.affected)?;
    }
    let price_coefficient = price_coefficient.unwrap_or(Decimal::ONE);
    let resource = Resource {
        name,
        resource_type,
        capacity,
        price_coefficient,
        preset,
        policy,
        on_sale,
        photos,
        ..before
    };
    resource.validate(&venue)?;
    tx.put(&resource)?;
    call.audit(&tx, Some(&resource.scope()), &resource.resource_id, None)?;
    Ok(resource.into())
}
