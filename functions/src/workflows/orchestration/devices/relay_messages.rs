//! What Shelly relays publish. A relay's topics name it, so a message reaches only its own channels.

use chrono::TimeDelta;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::drivers::Driver;
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_gateways::devices::shelly::{RelayMessage, Report};

use super::circuits;
use crate::prelude::*;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::devices::{drivers, polls};
use crate::workflows::venues::places;
use crate::workflows::visits::doors;

/// A timer starts when its command arrives. One that took longer than this would overrun, and is sent again.
const LATEST_ARRIVAL: TimeDelta = TimeDelta::seconds(10);

pub async fn take(app: &App, relay_id: &Id, message: RelayMessage) -> Result<()> {
    let relay = app.snapshot().peek_required(items::unit(Driver::Shelly, relay_id)).await?;
    let reports = match message {
        RelayMessage::Reports(reports) => reports,
        RelayMessage::Online => {
            for device_id in Vec::from_iter(relay.device_ids()) {
                prompt(app, device_id).await?;
            }
            return Ok(());
        }
    };
    for (channel, report) in reports {
        if let Some(device_id) = relay.device_on(channel) {
            take_report(app, &app.snapshot().peek_required(items::device(device_id)).await?, report).await?;
        }
    }
    Ok(())
}

async fn prompt(app: &App, device_id: &Id) -> Result<()> {
    app.commit(|tx| async move { polls::prompt(&tx, device_id).await }).await
}

async fn take_report(app: &App, device: &Device, report: Report) -> Result<()> {
    match (report, device.kind == DeviceKind::Door) {
        (Report::Unlocked { command_id }, true) => {
            let command = CommandRef { device_id: device.device_id.clone(), command_id };
            app.commit(|tx| doors::confirm(tx, &command)).await
        }
        (Report::Refused(error), _) => {
            let error = &error;
            app.commit(|tx| async move { commands::note_failure(&tx, device, error).await }).await
        }
        (Report::Unlocked { .. }, false) | (_, true) => Ok(()),
        (Report::Switched { revision, sent_at }, _) => {
            if sent_at + LATEST_ARRIVAL < app.now() {
                prompt(app, &device.device_id).await?;
            }
            ask(app, device, Some(revision)).await
        }
        (Report::Status { status, after_revision }, _) => {
            app.commit(|tx| circuits::take_status(tx, device, status, after_revision)).await
        }
        (Report::Changed { is_on }, _) => {
            let Some(resource_id) = &device.resource_id else { return Ok(()) };
            let desired = places::state(&app.snapshot(), resource_id)
                .await?
                .desired_for(&device.reference(), app.now());
            let is_expected = is_on == (desired.seconds_of_power(app.now()) > 0);
            if is_expected { Ok(()) } else { ask(app, device, None).await }
        }
    }
}

/// If the question is lost, the next poll asks again.
async fn ask(app: &App, device: &Device, after_revision: Option<u64>) -> Result<()> {
    drivers::drive(app, device, |driver| async move { driver.switch_status(after_revision).await })
        .await
        .map(drop)
}
