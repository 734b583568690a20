//! Devices as a whole: adding and removing them, hearing from them, and polling those that do not report.

pub mod circuits;
pub mod events;
pub mod installation;
pub mod locks;
pub mod relay_messages;

use nightdesk_domain::devices::protocol::DeviceKind;

use crate::prelude::*;
use crate::workflows::devices::polls;

/// Each poll sets the time of the next in its own commits, so that one that dies half way is followed by another.
pub async fn poll(app: &App, device_id: &Id) -> Result<()> {
    match app.store.get(items::device(device_id)).await? {
        Some(lock) if lock.kind == DeviceKind::Door => locks::poll(app, &lock).await,
        Some(circuit) => circuits::poll(app, &circuit).await,
        None => app.commit(|tx| async move { polls::schedule(&tx, device_id, None) }).await,
    }
}
