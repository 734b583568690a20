//! The cases for offline devices: one for each, or one for the venue when they are all offline.

use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::health::{DeviceStatus, Health};

use crate::prelude::*;
use crate::workflows::messaging::alerts;
use crate::workflows::{cases, devices, imports};

/// The id of the venue's case for an outage that began at `since`. A venue's own id can be too long to be part of it.
async fn venue_case_id(tx: &Tx, venue_id: &Id, since: Timestamp) -> Result<Id> {
    cases::next_round(tx, &format!("venue-offline-{}", imports::id_for(venue_id)), since).await
}

pub async fn clear_venue(tx: &Tx, venue_id: &Id) -> Result<()> {
    cases::clear(tx, vec![venue_case_id(tx, venue_id, tx.now()).await?]).await
}

/// Brings the cases in line with the devices. Each has its own commit, since a venue can have hundreds.
pub async fn update(app: &App, venue_id: &Id) -> Result<()> {
    let scope = &app.snapshot().peek_required(items::venue(venue_id)).await?.scope();
    let devices = app.store.all(&items::devices_at(scope), Span::default()).await?;
    let keys = Vec::from_iter(devices.iter().map(|device| items::health(&device.device_id)));
    let health = app.store.get_all(keys).await?;
    let venue_offline_since = all_offline_since(&health);
    app.commit(|tx| async move {
        let Some(since) = venue_offline_since else { return clear_venue(&tx, venue_id).await };
        let case_id = venue_case_id(&tx, venue_id, since).await?;
        let case = Case::of_platform(case_id, CaseKind::VenueOffline { since }, tx.now());
        cases::open(&tx, Case { scope: Some(scope.clone()), ..case }).await
    })
    .await?;
    let is_offline = |device: &&Device| {
        health.iter().any(|health| health.device_id == device.device_id && health.offline_since.is_some())
    };
    for device in Vec::from_iter(devices.iter().filter(is_offline)) {
        app.commit(|tx| update_device(tx, device, venue_offline_since.is_some())).await?;
    }
    Ok(())
}

/// When the last went offline, if the venue has several working devices and none is left.
fn all_offline_since(health: &[Health]) -> Option<Timestamp> {
    let count = |status| health.iter().filter(|health| health.status() == status).count();
    let is_down = count(DeviceStatus::Offline) > 1 && count(DeviceStatus::Online) == 0;
    health.iter().filter_map(|health| health.offline_since).max().filter(|_| is_down)
}

async fn update_device(tx: Tx, device: &Device, is_venue_offline: bool) -> Result<()> {
    let Some(health) = tx.get(items::health(&device.device_id)).await? else { return Ok(()) };
    let Some(since) = health.offline_since else { return Ok(()) };
    let case_id = health.outage_case_id();
    if is_venue_offline {
        return cases::clear(&tx, vec![case_id]).await;
    }
    // A case that gave way to the venue's opens again. One that staff closed does not.
    let gave_way = |case: Case| case.resolution.is_some_and(|resolution| resolution.by.is_none());
    if tx.get(items::case(&case_id)).await?.is_none_or(gave_way) {
        let case_kind = CaseKind::DeviceOffline { device_id: device.device_id.clone(), since };
        alerts::open_case(&tx, &devices::alerts::case(device, case_id, case_kind, tx.now())).await?;
    }
    Ok(())
}
