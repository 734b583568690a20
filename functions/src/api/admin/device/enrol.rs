use nightdesk_domain::devices::emergency_codes::EmergencyCodes;
use nightdesk_domain::devices::health::Health;
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::devices::{Device, DeviceRef};
use nightdesk_domain::effects::Action;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::devices::enrolment::{self, DeviceCredentials};
use crate::workflows::{effects, visits};

pub fn endpoint() -> Function {
    Endpoint::post(
        "/api/admin/device/enrol",
        Access::Staff(Permission::Manage),
        "Add a device, and get its credentials",
    )
    .with_capability(Capability::Registry)
    .handler(handle)
}

/// Name a resource or, for a street door, a venue.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Input {
    resource_id: Option<Id>,
    venue_id: Option<Id>,
    kind: DeviceKind,
    name: Option<Name>,
}

/// The record comes first, so that no certificate exists for a device that staff cannot see.
async fn handle(call: Call, input: Input) -> Result<DeviceCredentials> {
    let device_id = call.command(|tx| decide(tx, &call, &input)).await?;
    enrolment::issue_credentials(
        &call.app,
        &enrolment::managed(&call.app.snapshot(), &call, &device_id).await?,
    )
    .await
}

async fn decide(tx: Tx, call: &Call, input: &Input) -> Result<Id> {
    let device_id = tx.new_id();
    let kind = input.kind;
    let venue = match (&input.resource_id, &input.venue_id) {
        (Some(resource_id), None) => {
            let mut resource = scopes::resource(&tx, call, resource_id).await?;
            let venue = tx.peek_required(items::venue(&resource.venue_id)).await?;
            resource.devices.push(DeviceRef { device_id: device_id.clone(), kind });
            resource.validate(&venue)?;
            tx.put(&resource)?;
            if kind.switches_power() {
                visits::change_resource(&tx, resource_id, |state| state.controller_removed_at = None).await?;
            }
            effects::schedule(&tx, Action::SyncDevices { resource_id: resource_id.clone() }, tx.now())?;
            venue
        }
        (None, Some(venue_id)) if kind == DeviceKind::Door => {
            let mut venue = scopes::venue(&tx, call, venue_id).await?;
            venue.street_doors.push(device_id.clone());
            venue.validate()?;
            tx.put(&venue)?;
            venue
        }
        _ => {
            return Err(Refusal::invalid(
                "resource_id",
                phrase!("give this or, for a street door, `venue_id`", "请选择包厢或球桌；大门则只选门店"),
            )
            .into());
        }
    };
    if kind == DeviceKind::Door {
        tx.put(&EmergencyCodes::new(&device_id, enrolment::fresh_emergency_codes()?))?;
    }
    tx.put(&Health::enrolled(&device_id, tx.now()))?;
    call.audit(&tx, Some(&venue.scope()), &device_id, None)?;
    tx.put(&Device {
        device_id: device_id.clone(),
        kind,
        name: input.name.clone(),
        merchant_id: venue.merchant_id,
        venue_id: venue.venue_id,
        resource_id: input.resource_id.clone(),
        credential_id: tx.new_id(),
    })?;
    Ok(device_id)
}
