//! Adding a device to a room or the street door, and taking it away.

use chrono::TimeDelta;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::drivers::{Address, Unit};
use nightdesk_domain::devices::emergency_codes::EmergencyCodes;
use nightdesk_domain::devices::health::Health;
use nightdesk_domain::devices::poll::Poll;
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::devices::schedule::Schedule;
use nightdesk_domain::effects::Action;
use nightdesk_domain::venues::Venue;

use crate::prelude::*;
use crate::workflows::accounts::scopes;
use crate::workflows::devices::{alerts, enrolment, polls, vendor_accounts};
use crate::workflows::effects;
use crate::workflows::visits::{self, outages};

/// A lock holds bookings that start within about a day, and each lasts at most a day.
const LIFE_OF_CODES: TimeDelta = TimeDelta::hours(52);

pub struct NewDevice {
    pub device_id: Id,
    pub kind: DeviceKind,
    pub name: Option<Name>,
    /// `None` for a street door or a cabinet.
    pub resource_id: Option<Id>,
    pub is_cabinet: bool,
    pub address: Option<Address>,
    /// For a lock in a vendor's cloud, how long its codes are.
    pub code_digits: Option<u32>,
}

/// `venue_id` is needed only for a street door.
pub async fn add(tx: &Tx, call: &Call, venue_id: Option<&Id>, new: NewDevice) -> Result<()> {
    let NewDevice { device_id, kind, name, resource_id, is_cabinet, address, code_digits } = new;
    let venue = venue_of(tx, call, venue_id, resource_id.as_ref(), kind).await?;
    let device = Device {
        device_id,
        kind,
        name,
        merchant_id: venue.merchant_id.clone(),
        venue_id: venue.venue_id.clone(),
        resource_id,
        is_cabinet,
        credential_id: tx.new_id(),
        address,
    };
    let id = &device.device_id;
    device.driver().check_kind(kind)?;
    place(tx, &device, venue).await?;
    claim_address(tx, &device).await?;

    let can = device.capabilities();
    if kind == DeviceKind::Door && can.booking_codes {
        let codes = if can.emergency_codes { enrolment::fresh_emergency_codes()? } else { Vec::new() };
        tx.put(&EmergencyCodes::new(id, codes))?;
    }
    if let Some(code_digits) = code_digits {
        let mut schedule = Schedule::new(id, true, tx.now());
        schedule.code_digits = code_digits;
        tx.put(&schedule)?;
    }
    if device.is_polled() {
        tx.put(&Poll::new(id, tx.now()))?;
        polls::wake(tx, id)?;
    }
    tx.put(&first_health(tx, &device).await?)?;
    tx.put(&device)?;
    call.audit(tx, Some(&device.scope()), id, None)
}

async fn venue_of(
    tx: &Tx,
    call: &Call,
    venue_id: Option<&Id>,
    resource_id: Option<&Id>,
    kind: DeviceKind,
) -> Result<Venue> {
    match (resource_id, venue_id) {
        (Some(resource_id), None) => {
            let resource = scopes::resource(tx, call, resource_id).await?;
            tx.peek_required(items::venue(&resource.venue_id)).await
        }
        (None, Some(venue_id)) if kind == DeviceKind::Door => scopes::venue(tx, call, venue_id).await,
        _ => {
            let cause =
                phrase!("give this or, for a street door, `venue_id`", "请选择包厢或球桌；大门则只选门店");
            Err(Refusal::invalid("resource_id", cause).into())
        }
    }
}

async fn place(tx: &Tx, device: &Device, mut venue: Venue) -> Result<()> {
    if device.is_cabinet {
        if device.resource_id.is_some() || venue.cabinet_id.replace(device.device_id.clone()).is_some() {
            let cause = phrase!(
                "a venue has one cabinet, which is in no room",
                "每家门店只能有一个饮料柜，且不属于任何房间"
            );
            return Err(Refusal::invalid("is_cabinet", cause).into());
        }
        return tx.put(&venue);
    }
    let Some(resource_id) = &device.resource_id else {
        venue.street_doors.push(device.device_id.clone());
        venue.validate()?;
        return tx.put(&venue);
    };
    let mut resource = tx.require(items::resource(resource_id)).await?;
    resource.devices.push(device.reference());
    resource.validate(&venue)?;
    tx.put(&resource)?;
    if device.kind.switches_power() {
        visits::change_resource(tx, resource_id, |state| state.controller_removed_at = None).await?;
    }
    effects::schedule(tx, Action::SyncDevices { resource_id: resource_id.clone() }, tx.now())
}

/// A speaker has no unit. One can serve several tables, and anyone could claim its number, which no list proves.
fn address_of_unit(device: &Device) -> Option<&Address> {
    device.address.as_ref().filter(|_| device.kind != DeviceKind::Speaker)
}

async fn claim_address(tx: &Tx, device: &Device) -> Result<()> {
    if device.capabilities().needs_account {
        let mut account = vendor_accounts::linked(tx, &device.merchant_id, device.driver()).await?;
        account.device_count += 1;
        tx.put(&account)?;
    }
    let Some(address) = address_of_unit(device) else { return Ok(()) };
    let stored = tx.get(items::unit(address.driver, &address.unit_id)).await?;
    let mut unit = stored.unwrap_or_else(|| Unit::new(address, &device.venue_id));
    if unit.venue_id != device.venue_id || unit.device_on(address.channel).is_some() {
        let name = device.name.as_deref().unwrap_or(&address.unit_id);
        let cause = phrase!(
            "{name} already serves another place. Remove it there first.",
            "「{name}」已用于其他位置，请先在那里移除。"
        );
        return Err(Reason::AlreadyExists.saying(cause).into());
    }
    unit.channels.push((address.channel, device.device_id.clone()));
    tx.put(&unit)
}

/// The broker says only once that a relay has connected, so a further channel learns that from the others.
async fn first_health(tx: &Tx, device: &Device) -> Result<Health> {
    let mut health = Health::enrolled(&device.device_id, tx.now());
    let Some(address) = address_of_unit(device) else { return Ok(health) };
    let unit = tx.peek_required(items::unit(address.driver, &address.unit_id)).await?;
    if let Some(other) = unit.device_ids().find(|other| **other != device.device_id) {
        health.share_connection(&tx.require(items::health(other)).await?);
    }
    Ok(health)
}

/// The thing whose certificate must be revoked with this device, since nothing else uses it.
pub async fn thing_to_expel<'a>(tx: &Tx, device: &'a Device) -> Result<Option<&'a Id>> {
    let Some(address) = &device.address else { return Ok(device.thing_name()) };
    let unit = tx.peek(items::unit(address.driver, &address.unit_id)).await?;
    Ok(device.thing_name().filter(|_| unit.is_none_or(|unit| unit.channels.len() == 1)))
}

pub async fn remove(tx: &Tx, device: &Device) -> Result<()> {
    let id = &device.device_id;
    let (_, mut health) = outages::load(tx, id).await?;
    let was_offline = health.offline_since.is_some();
    outages::recover(tx, device, &mut health).await?;
    health.condition.alerts.clear();
    alerts::save(tx, &health).await?;
    if let Some(resource_id) = &device.resource_id {
        let mut resource = tx.require(items::resource(resource_id)).await?;
        resource.devices.retain(|known| known.device_id != *id);
        tx.put(&resource)?;
        let was_last_controller = device.kind.switches_power() && !resource.has_controller();
        visits::change_resource(tx, resource_id, |state| {
            if was_last_controller {
                state.controller_removed_at = Some(tx.now());
            }
            state.presence.take_if(|_| device.kind == DeviceKind::PresenceSensor);
            // With its dead controller gone, the resource would sell with no power.
            state.faulty |= was_offline && device.kind.switches_power();
        })
        .await?;
    } else {
        let mut venue = tx.require(items::venue(&device.venue_id)).await?;
        venue.street_doors.retain(|known| known != id);
        venue.cabinet_id.take_if(|known| known == id);
        tx.put(&venue)?;
    }
    release_address(tx, device).await?;
    if device.is_polled() {
        tx.delete(items::poll(id));
        polls::schedule(tx, id, None)?;
    }
    if device.is_polled() && device.kind == DeviceKind::Door {
        let clear = Action::ClearLock { lock: Box::new(device.clone()), until: tx.now() + LIFE_OF_CODES };
        effects::schedule(tx, clear, tx.now())?;
    } else if device.capabilities().needs_account {
        vendor_accounts::release(tx, device).await?;
    }
    tx.delete(items::schedule(id));
    tx.delete(items::device(id));
    tx.delete(items::health(id));
    tx.delete(items::emergency_codes(id));
    Ok(())
}

async fn release_address(tx: &Tx, device: &Device) -> Result<()> {
    let Some(address) = address_of_unit(device) else { return Ok(()) };
    let key = || items::unit(address.driver, &address.unit_id);
    let mut unit = tx.require(key()).await?;
    unit.channels.retain(|(channel, _)| *channel != address.channel);
    if unit.channels.is_empty() {
        tx.delete(key());
        return Ok(());
    }
    tx.put(&unit)
}
