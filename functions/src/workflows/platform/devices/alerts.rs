//! The cases for a device's battery, door and other alerts.

use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::alerts::Alert;
use nightdesk_domain::devices::health::Health;

use crate::prelude::*;
use crate::workflows::cases;

pub fn case(device: &Device, case_id: Id, case_kind: CaseKind, now: Timestamp) -> Case {
    let resource_id = device.resource_id.clone();
    Case { scope: Some(device.scope()), resource_id, ..Case::of_platform(case_id, case_kind, now) }
}

async fn case_id(tx: &Tx, device_id: &Id, alert: Alert) -> Result<Id> {
    cases::next_round(tx, &format!("{alert}-{device_id}"), tx.now()).await
}

/// Does nothing while such a case is open.
pub async fn raise(tx: &Tx, device_id: &Id, alert: Alert) -> Result<()> {
    let device = tx.peek_required(items::device(device_id)).await?;
    let case_kind = CaseKind::DeviceAlert { device_id: device_id.clone(), alert };
    cases::open(tx, case(&device, case_id(tx, device_id, alert).await?, case_kind, tx.now())).await
}

/// Writes a device's health, and opens or clears a case for each alert that has come or gone.
pub async fn save(tx: &Tx, health: &Health) -> Result<()> {
    let device_id = &health.device_id;
    let before =
        tx.peek(items::health(device_id)).await?.map(|stored| stored.condition.alerts).unwrap_or_default();
    for alert in Vec::from_iter(before.symmetric_difference(&health.condition.alerts).copied()) {
        if before.contains(&alert) {
            cases::clear(tx, vec![case_id(tx, device_id, alert).await?]).await?;
        } else {
            raise(tx, device_id, alert).await?;
        }
    }
    tx.put(health)
}

/// Whether someone may have this door open on purpose.
pub async fn is_attended(tx: &Tx, lock: &Device) -> Result<bool> {
    let Some(resource_id) = &lock.resource_id else { return Ok(false) };
    Ok(tx.peek(items::resource_state(resource_id)).await?.is_some_and(|state| state.is_attended(tx.now())))
}
