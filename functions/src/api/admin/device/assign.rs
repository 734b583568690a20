use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::drivers::{Address, Driver};
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::refusal::at_most;
use nightdesk_domain::venues::Venue;
use nightdesk_gateways::devices::vendor::{Found, Product};

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::devices::vendor_accounts;
use crate::workflows::orchestration::devices::installation::{self, NewDevice};

const MOST_DEVICES: usize = 50;

pub fn endpoint() -> Function {
    let summary = "Put devices from a vendor's account in their rooms. Repeating it adds none twice";
    Endpoint::post("/api/admin/device/assign", Access::Staff(Permission::Own), summary)
        .with_capability(Capability::Devices)
        .handler(handle)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    venue_id: Id,
    driver: Driver,
    /// At most 50.
    devices: Vec<Assignment>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "DeviceAssignment")]
struct Assignment {
    /// From `device/discover`, or the number on a speaker's label.
    unit_id: Id,
    /// From `device/discover`; 0 if left out.
    #[serde(default)]
    channel: u32,
    kind: DeviceKind,
    /// Null for a street door.
    resource_id: Option<Id>,
    /// For the lock of the venue's drinks cabinet, in place of a street door.
    #[serde(default)]
    is_cabinet: bool,
}

#[derive(Serialize, JsonSchema)]
struct Assigned {
    /// In the order given.
    device_ids: Vec<Id>,
}

/// All are checked before any is added. Each then has its own commit, since a venue's would not fit in one.
async fn handle(call: Call, input: Input) -> Result<Assigned> {
    at_most("devices", &input.devices, MOST_DEVICES)?;
    let venue = scopes::venue(&call.app.snapshot(), &call, &input.venue_id).await?;
    let found = vendor_accounts::discover(&call.app, &venue.merchant_id, input.driver).await?;
    let mut checked = Vec::new();
    for assignment in &input.devices {
        input.driver.check_kind(assignment.kind)?;
        check_place(assignment, &venue)?;
        checked.push((assignment, found.as_deref().map(|found| find(assignment, found)).transpose()?));
    }
    let mut device_ids = Vec::new();
    for (assignment, found) in checked {
        device_ids.push(call.app.commit(|tx| add(tx, &call, &input, assignment, found)).await?);
    }
    Ok(Assigned { device_ids })
}

fn check_place(assignment: &Assignment, venue: &Venue) -> Result<(), Refusal> {
    match &assignment.resource_id {
        Some(resource_id) if !venue.resource_ids.contains(resource_id) => Err(Refusal::not_found("resource")),
        None if assignment.kind != DeviceKind::Door => {
            let cause = phrase!("only a street door has none", "只有大门门锁可以不选房间");
            Err(Refusal::invalid("resource_id", cause))
        }
        _ => Ok(()),
    }
}

/// Only what the merchant's own account lists can be added.
fn find<'a>(assignment: &Assignment, found: &'a [Found]) -> Result<&'a Found, Refusal> {
    let Assignment { unit_id, channel, kind, .. } = assignment;
    let found =
        found.iter().find(|found| found.unit_id == *unit_id && found.product.channels().contains(channel));
    let found = found.ok_or_else(|| {
        Reason::NotFound.saying(phrase!(
            "The vendor's account has no device {unit_id} with channel {channel}.",
            "厂商账号中找不到该设备，请刷新列表后重试。"
        ))
    })?;
    if let Some(cause) = found.unsuitable {
        return Err(Reason::VendorRefused.saying(cause.explanation()));
    }
    let cause = || {
        phrase!(
            "a lock can only be a door, and a switch only a circuit",
            "门锁只能用作门锁，开关只能用于供电"
        )
    };
    found.product.kinds().contains(kind).then_some(found).ok_or_else(|| Refusal::invalid("kind", cause()))
}

async fn add(
    tx: Tx,
    call: &Call,
    input: &Input,
    assignment: &Assignment,
    found: Option<&Found>,
) -> Result<Id> {
    let Assignment { unit_id, channel, kind, resource_id, is_cabinet } = assignment;
    let address = Address { driver: input.driver, unit_id: unit_id.clone(), channel: *channel };
    let is_this = |device: &Device| device.address.as_ref() == Some(&address) && device.kind == *kind;
    if let Some(device) =
        devices_there(&tx, &input.venue_id, resource_id.as_ref()).await?.into_iter().find(is_this)
    {
        return Ok(device.device_id);
    }
    let device_id = tx.new_id();
    let new = NewDevice {
        device_id: device_id.clone(),
        kind: *kind,
        name: found.and_then(|found| found.name_of(*channel).parse().ok()),
        resource_id: resource_id.clone(),
        is_cabinet: *is_cabinet,
        address: Some(address),
        code_digits: found.and_then(|found| match found.product {
            Product::Lock { code_digits } => Some(code_digits),
            Product::Switch { .. } => None,
        }),
    };
    installation::add(&tx, call, Some(&input.venue_id).filter(|_| resource_id.is_none()), new).await?;
    Ok(device_id)
}

async fn devices_there(tx: &Tx, venue_id: &Id, resource_id: Option<&Id>) -> Result<Vec<Device>> {
    let device_ids = match resource_id {
        Some(resource_id) => {
            let devices = tx.require(items::resource(resource_id)).await?.devices;
            devices.into_iter().map(|device| device.device_id).collect()
        }
        None => {
            let venue = tx.require(items::venue(venue_id)).await?;
            Vec::from_iter(venue.street_doors.into_iter().chain(venue.cabinet_id))
        }
    };
    tx.peek_all(device_ids.iter().map(items::device).collect()).await
}
