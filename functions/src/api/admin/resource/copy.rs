use nightdesk_domain::accounts::audit_log::{AuditRecord, Change};
use nightdesk_domain::refusal::{distinct, within};
use nightdesk_domain::venues::Resource;

use crate::prelude::*;
use crate::workflows::accounts::scopes;

pub fn endpoint() -> Function {
    let summary = "Give rooms or tables the type, size, price coefficient and policy of another";
    Endpoint::post("/api/admin/resource/copy", Access::Staff(Permission::Manage), summary).command(decide)
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    from_resource_id: Id,
    /// Up to 30.
    resource_ids: Vec<Id>,
    #[serde(default)]
    with_photos: bool,
}

async fn decide(tx: Tx, call: Call, input: Input) -> Result<Paged<Revised<Resource>>> {
    // Each takes up to three of a transaction's 100 items: itself, its venue and its audit record.
    within("number of resource_ids", input.resource_ids.len(), 1..=30)?;
    distinct("resource_ids", &input.resource_ids)?;
    input.resource_ids.iter().for_each(|resource_id| tx.prefetch(items::resource(resource_id)));
    let source = scopes::resource(&tx, &call, &input.from_resource_id).await?;
    let mut copies = Vec::new();
    for resource_id in &input.resource_ids {
        let before = scopes::resource(&tx, &call, resource_id).await?;
        let Resource { resource_type, capacity, price_coefficient, preset, policy, photos, .. } =
            source.clone();
        let photos = if input.with_photos { photos } else { before.photos.clone() };
        let copy =
            Resource { resource_type, capacity, price_coefficient, preset, policy, photos, ..before.clone() };
        let venue = tx.require(items::venue(&copy.venue_id)).await?;
        if copy.resource_type != before.resource_type {
            venue.prices.check_room_type(copy.resource_type.as_ref())?;
        }
        copy.validate(&venue)?;
        tx.put(&copy)?;
        let changes = Change::between(&before.fields(), &copy.fields());
        tx.put(&AuditRecord { changes, ..call.audit_record(&tx, Some(&copy.scope()), resource_id, None)? })?;
        copies.push(copy);
    }
    Ok(copies.into_iter().map(Revised::from).collect())
}
