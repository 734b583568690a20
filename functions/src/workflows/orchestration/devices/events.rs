//! What devices tell us in Nightdesk's own protocol, over MQTT or HTTP alike.

use nightdesk_domain::cases::CaseKind;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::alerts::Alert;
use nightdesk_domain::devices::health::{Health, LockReport, Output};
use nightdesk_domain::devices::protocol::{DeviceEvent, DeviceKind};
use nightdesk_domain::effects::Action;
use nightdesk_domain::venues::resource_state::Presence;

use crate::prelude::*;
use crate::workflows::classes::rosters::{self, CheckInCode};
use crate::workflows::devices::alerts;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::visits::doors::{self, DoorCode};
use crate::workflows::visits::{self, lockouts, outages, schedules};
use crate::workflows::{cases, effects};

/// Handles an event. It affects only what belongs to `device_id`, and handling it again changes nothing.
pub async fn take(app: &App, device_id: &Id, event: &DeviceEvent) -> Result<()> {
    match event {
        DeviceEvent::Confirmed { command_id } => {
            let command_id = command_id.parse().map_err(|_| Refusal::not_found("command"))?;
            let command = CommandRef { device_id: device_id.clone(), command_id };
            app.commit(|tx| doors::confirm(tx, &command)).await
        }
        DeviceEvent::MemberRecognised { user_id } => {
            let venue_id = terminal_venue(app, device_id).await?.ok_or(Reason::NotAllowed)?;
            let user_id = user_id.parse().map_err(|_| Reason::NotBooked)?;
            app.commit(|tx| rosters::check_in_at(tx, &venue_id, &user_id, false)).await.map(drop)
        }
        DeviceEvent::CodeScanned { code } => {
            if let Some(venue_id) = terminal_venue(app, device_id).await? {
                let user_id = CheckInCode::member_of(app, code).await?;
                return app.commit(|tx| rosters::check_in_at(tx, &venue_id, &user_id, true)).await.map(drop);
            }
            let code = DoorCode::unseal(&app.signer().await?, code.trim()).ok_or(Reason::BadCode)?;
            telemetry::name_order(&code.order_id);
            let command = app.commit(|tx| code.redeem(tx, device_id)).await?;
            commands::send_at_once(app, &command).await;
            Ok(())
        }
        DeviceEvent::Heartbeat { sequence, revision, powered } => {
            let output = Output { revision: *revision, powered: *powered };
            app.commit(|tx| outages::heartbeat(tx, device_id, *sequence, output)).await
        }
        DeviceEvent::Presence { sequence, present } => {
            app.commit(|tx| presence(tx, device_id, *sequence, *present)).await
        }
        DeviceEvent::Help { sequence } => app.commit(|tx| help(tx, device_id, *sequence)).await,
        DeviceEvent::EmergencyCodeUsed { code } => {
            app.commit(|tx| lockouts::emergency_code_used(tx, device_id, code)).await
        }
        DeviceEvent::BookingCodeUsed { booking_id } => {
            let order_id = booking_id.parse().map_err(|_| Refusal::not_found("order"))?;
            let order_id = &order_id;
            app.commit(|tx| async move { lockouts::code_used(&tx, device_id, order_id).await }).await
        }
        DeviceEvent::ScheduleLoaded { revision } => schedules::confirm(app, device_id, *revision).await,
        DeviceEvent::Battery { sequence, percent } => {
            app.commit(|tx| battery(tx, device_id, *sequence, *percent)).await
        }
        DeviceEvent::Door { sequence, open } => app.commit(|tx| door(tx, device_id, *sequence, *open)).await,
        DeviceEvent::Tampering { sequence } => app.commit(|tx| tampering(tx, device_id, *sequence)).await,
    }
}

/// Where a device stands, if it is a check-in terminal.
async fn terminal_venue(app: &App, device_id: &Id) -> Result<Option<Id>> {
    let device = app.store.get(items::device(device_id)).await?;
    Ok(device.filter(|device| device.kind == DeviceKind::CheckInTerminal).map(|terminal| terminal.venue_id))
}

async fn presence(tx: Tx, device_id: &Id, sequence: u64, present: bool) -> Result<()> {
    let (device, mut health) = outages::load(&tx, device_id).await?;
    let Some(resource_id) = device.resource_id.filter(|_| health.hear_presence(sequence)) else {
        return Ok(());
    };
    tx.put(&health)?;
    let presence =
        present.then(|| Presence { reported_at: tx.now(), is_polled: health.is_connected().is_none() });
    visits::change_resource(&tx, &resource_id, |state| state.presence = presence).await
}

async fn help(tx: Tx, device_id: &Id, sequence: u64) -> Result<()> {
    let (device, mut health) = outages::load(&tx, device_id).await?;
    if !health.hear_help(sequence) {
        return Ok(());
    }
    tx.put(&health)?;
    let case_id = cases::next_round(&tx, &format!("help-{device_id}"), tx.now()).await?;
    cases::open(&tx, alerts::case(&device, case_id, CaseKind::HelpWanted, tx.now())).await
}

/// `None` if the report has been heard already.
async fn lock_report(
    tx: &Tx,
    device_id: &Id,
    report: LockReport,
    sequence: u64,
) -> Result<Option<(Device, Health)>> {
    let (lock, mut health) = outages::load(tx, device_id).await?;
    Ok((lock.kind == DeviceKind::Door && health.hear_lock_report(report, sequence)).then_some((lock, health)))
}

async fn battery(tx: Tx, device_id: &Id, sequence: u64, percent: u32) -> Result<()> {
    let Some((_, mut health)) = lock_report(&tx, device_id, LockReport::Battery, sequence).await? else {
        return Ok(());
    };
    health.condition.hear_battery(percent);
    alerts::save(&tx, &health).await
}

async fn tampering(tx: Tx, device_id: &Id, sequence: u64) -> Result<()> {
    let Some((_, health)) = lock_report(&tx, device_id, LockReport::Tampering, sequence).await? else {
        return Ok(());
    };
    tx.put(&health)?;
    alerts::raise(&tx, device_id, Alert::Tampering).await
}

async fn door(tx: Tx, device_id: &Id, sequence: u64, is_open: bool) -> Result<()> {
    let Some((lock, mut health)) = lock_report(&tx, device_id, LockReport::Door, sequence).await? else {
        return Ok(());
    };
    health.condition.hear_door(is_open, alerts::is_attended(&tx, &lock).await?, tx.now());
    if let Some(at) = health.condition.look_at_door_at() {
        effects::schedule(&tx, Action::WatchDoor { device_id: device_id.clone() }, at)?;
    }
    alerts::save(&tx, &health).await
}

/// Raises the alert for a door that is still open, or returns when to look again.
pub async fn watch_door(tx: Tx, device_id: &Id) -> Result<Option<Timestamp>> {
    let Some(mut health) = tx.get(items::health(device_id)).await? else { return Ok(None) };
    let lock = tx.peek_required(items::device(device_id)).await?;
    let is_open = health.condition.open_since.is_some();
    health.condition.hear_door(is_open, alerts::is_attended(&tx, &lock).await?, tx.now());
    alerts::save(&tx, &health).await?;
    Ok(health.condition.look_at_door_at())
}
