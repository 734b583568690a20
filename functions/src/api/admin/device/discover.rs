use nightdesk_domain::devices::drivers::{Driver, Unit};
use nightdesk_domain::devices::matching;
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::language::Language;
use nightdesk_domain::venues::Resource;
use nightdesk_gateways::devices::vendor::{Found, Product};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::devices::vendor_accounts;
use crate::workflows::venues::places;

/// It is for owners, since an account can hold devices that are none of a manager's business.
pub fn endpoint() -> Function {
    let summary =
        "List the locks and switches in a vendor's account that are not in use, each with a likely room";
    Endpoint::get("/api/admin/device/discover", Access::Staff(Permission::Own), summary)
        .with_capability(Capability::WriteTable)
        .with_capability(Capability::Devices)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    driver: Driver,
}

/// A lock, or one output of a switch.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DiscoveredDevice")]
struct Discovered {
    unit_id: Id,
    channel: u32,
    /// As in the vendor's app, with the channel if it has several.
    name: String,
    /// What it can be used as.
    kinds: Vec<DeviceKind>,
    /// These three are guesses from its name.
    kind: DeviceKind,
    resource_id: Option<Id>,
    is_street_door: bool,
    /// Why it cannot be used, if it cannot.
    problem: Option<String>,
}

async fn handle(call: Call, Input { venue_id, driver }: Input) -> Result<Paged<Discovered>> {
    let tx = call.app.snapshot();
    scopes::venue(&tx, &call, &venue_id).await?;
    let (venue, resources) = places::venue_with_resources(&tx, &venue_id).await?;
    let found = vendor_accounts::discover(&call.app, &venue.merchant_id, driver).await?.unwrap_or_default();
    let units = tx.peek_all(found.iter().map(|found| items::unit(driver, &found.unit_id)).collect()).await?;
    let mut listed =
        Vec::from_iter(found.iter().flat_map(|found| describe(found, &resources, call.language)));
    let is_taken = |unit: &Unit, output: &Discovered| {
        unit.unit_id == output.unit_id
            && (unit.venue_id != venue_id || unit.device_on(output.channel).is_some())
    };
    listed.retain(|output| !units.iter().any(|unit| is_taken(unit, output)));
    listed.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(listed.into_iter().collect())
}

fn describe(found: &Found, resources: &[Resource], language: Language) -> Vec<Discovered> {
    let room_names = Vec::from_iter(resources.iter().map(|resource| &*resource.name));
    let resource_id =
        matching::room(&found.name, &room_names).map(|position| &resources[position].resource_id);
    let channels = found.product.channels();
    let outputs = channels.iter().enumerate().map(|(position, channel)| {
        let is_lock = matches!(found.product, Product::Lock { .. });
        Discovered {
            unit_id: found.unit_id.clone(),
            channel: *channel,
            name: found.name_of(*channel),
            kinds: found.product.kinds().into(),
            kind: if is_lock {
                DeviceKind::Door
            } else {
                matching::circuit(&found.name, position, channels.len())
            },
            resource_id: resource_id.cloned(),
            is_street_door: is_lock && resource_id.is_none() && matching::is_street_door(&found.name),
            problem: found.unsuitable.map(|cause| cause.explanation().into_language(language)),
        }
    });
    outputs.collect()
}
