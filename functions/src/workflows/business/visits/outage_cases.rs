//! The cases for offline devices: one for each, or one for the venue when they are all offline.

use chrono::TimeDelta;
use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::health::{DeviceStatus, Health};

use crate::prelude::*;
use crate::workflows::messaging::alerts;
use crate::workflows::{cases, devices, imports};

const TIME_TO_ANSWER: TimeDelta = TimeDelta::seconds(30);

/// The id of the venue's case for an outage that began at `since`. A venue's own id can be too long to be part of it.
async fn venue_case_id(tx: &Tx, venue_id: &Id, since: Timestamp) -> Result<Id> {
    cases::next_round(tx, &format!("venue-offline-{}", imports::id_for(venue_id)), since).await
}

pub async fn clear_venue(tx: &Tx, venue_id: &Id) -> Result<()> {
    cases::clear(tx, vec![venue_case_id(tx, venue_id, tx.now()).await?]).await
}

/// Brings the cases in line with the devices. Each has its own commit, since a venue can have hundreds.
///
/// What we know of a device in a cloud can be hours old. Where that would decide a case, the device is asked
/// first, and this returns when to look again.
pub async fn update(app: &App, venue_id: &Id) -> Result<Option<Timestamp>> {
    let scope = &app.snapshot().peek_required(items::venue(venue_id)).await?.scope();
    let mut devices = app.store.all(&items::devices_at(scope), Span::default()).await?;
    // A cloud speaker is never seen to be offline.
    devices.retain(|device| device.is_polled() || !device.capabilities().needs_account);
    let health = app
        .store
        .get_all(Vec::from_iter(devices.iter().map(|device| items::health(&device.device_id))))
        .await?;
    let known = Vec::from_iter(devices.iter().filter_map(|device| {
        let health = health.iter().find(|health| health.device_id == device.device_id)?;
        let is_stale = device.capabilities().needs_account && !health.is_fresh(app.now());
        Some((device, health, is_stale))
    }));
    let is_online = |health: &Health| health.status() == DeviceStatus::Online;
    let one_up = known.iter().find(|(_, health, is_stale)| is_online(health) && !is_stale).map(|up| up.0);
    let is_any_up = one_up.is_some();
    let is_any_down = health.iter().any(|health| health.offline_since.is_some());
    let doubtful = known.iter().filter(|(_, health, is_stale)| {
        *is_stale && if is_any_up { health.offline_since.is_some() } else { is_any_down && is_online(health) }
    });
    let doubtful = Vec::from_iter(doubtful.map(|(device, ..)| *device));
    let again = (!doubtful.is_empty()).then(|| app.now() + TIME_TO_ANSWER);
    if again.is_some() {
        ask_together(app, &known, one_up).await?;
        if !is_any_up {
            return Ok(again);
        }
    }

    let venue_offline_since = all_offline_since(&health);
    app.commit(|tx| async move {
        let Some(since) = venue_offline_since else { return clear_venue(&tx, venue_id).await };
        let case_id = venue_case_id(&tx, venue_id, since).await?;
        let case = Case::of_platform(case_id, CaseKind::VenueOffline { since }, tx.now());
        cases::open(&tx, Case { scope: Some(scope.clone()), ..case }).await
    })
    .await?;
    for (device, health, _) in &known {
        if health.offline_since.is_some() && !doubtful.contains(device) {
            app.commit(|tx| update_device(tx, device, venue_offline_since.is_some())).await?;
        }
    }
    Ok(again)
}

/// Asks every device in a cloud that the next look depends on. Asked in turn, each answer would be stale by the next.
async fn ask_together(app: &App, known: &[(&Device, &Health, bool)], one_up: Option<&Device>) -> Result<()> {
    for (device, health, _) in known {
        let can_be_up = one_up.map_or(health.status() == DeviceStatus::Online, |up| up == *device);
        if device.capabilities().needs_account && (can_be_up || health.offline_since.is_some()) {
            app.commit(|tx| async move { devices::polls::read_back(&tx, device).await }).await?;
        }
    }
    Ok(())
}

/// When the last went offline, if the venue has several working devices and none is left.
fn all_offline_since(health: &[Health]) -> Option<Timestamp> {
    let health = Vec::from_iter(health.iter().filter(|health| !health.is_cut_off_by_account()));
    let count = |status| health.iter().filter(|health| health.status() == status).count();
    let is_down = count(DeviceStatus::Offline) > 1 && count(DeviceStatus::Online) == 0;
    health.iter().filter_map(|health| health.offline_since).max().filter(|_| is_down)
}

async fn update_device(tx: Tx, device: &Device, is_venue_offline: bool) -> Result<()> {
    let Some(health) = tx.get(items::health(&device.device_id)).await? else { return Ok(()) };
    let Some(since) = health.offline_since else { return Ok(()) };
    let case_id = health.outage_case_id();
    // The case of the venue, or of the account, stands for it.
    if is_venue_offline || health.is_cut_off_by_account() {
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
