//! Outages: noticing them, what they stop, and recovery.

use chrono::TimeDelta;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::drivers::DeviceError;
use nightdesk_domain::devices::health::{ConnectionEvent, Health, Output};
use nightdesk_domain::devices::heartbeat::Expectation;
use nightdesk_domain::devices::protocol::DeviceKind;
use nightdesk_domain::effects::Action;
use nightdesk_domain::venues::resource_state::ResourceState;

use crate::prelude::*;
use crate::workflows::devices::polls;
use crate::workflows::venues::places;
use crate::workflows::visits::{self, outage_cases, schedules};
use crate::workflows::{cases, effects};

/// When a venue's internet comes back, its devices get this long to reconnect before each has a case.
const TIME_TO_RECONNECT: TimeDelta = TimeDelta::minutes(2);

/// An enrolled device with its health. Others that share the AWS account are not found.
pub async fn load(tx: &Tx, device_id: &Id) -> Result<(Device, Health)> {
    tx.prefetch(items::health(device_id));
    tx.prefetch_with_hint(items::device(device_id));
    let device = tx.peek_required(items::device(device_id)).await?;
    Ok((device, tx.get(items::health(device_id)).await?.unwrap_or_else(|| Health::new(device_id))))
}

/// The state of the resource whose power this device switches.
async fn powered_by(tx: &Tx, device: &Device) -> Result<Option<ResourceState>> {
    let Some(resource_id) = device.resource_id.as_ref().filter(|_| device.kind.switches_power()) else {
        return Ok(None);
    };
    tx.follow(items::device(&device.device_id), items::resource_state(resource_id));
    places::state(tx, resource_id).await.map(Some)
}

pub async fn heartbeat(tx: Tx, device_id: &Id, sequence: u64, output: Output) -> Result<()> {
    let (device, mut health) = load(&tx, device_id).await?;
    if health.output.is_some_and(|known| known != output) {
        take_stored_heartbeats(&tx, &device, &mut health).await?;
    }
    if health.hear_heartbeat(sequence) {
        take_output(&tx, &device, &mut health, output, tx.now()).await?;
    }
    tx.put(&health)
}

/// New credentials go with new firmware, which may count from the start again.
pub async fn restart_sequences(tx: &Tx, device_id: &Id) -> Result<()> {
    let (device, mut health) = load(tx, device_id).await?;
    take_stored_heartbeats(tx, &device, &mut health).await?;
    health.restart_sequences();
    for powered in [false, true] {
        tx.delete(items::heartbeat(device_id, powered));
    }
    tx.put(&health)
}

/// Catches up with the heartbeats that the IoT rule has stored.
async fn take_stored_heartbeats(tx: &Tx, device: &Device, health: &mut Health) -> Result<()> {
    if !device.sends_heartbeats() {
        return Ok(());
    }
    let mut stored =
        tx.peek_all([false, true].map(|powered| items::heartbeat(&device.device_id, powered)).into()).await?;
    stored.sort_by_key(|heartbeat| (heartbeat.received_at, heartbeat.sequence));
    for heartbeat in stored {
        if health.hear_stored_heartbeat(&heartbeat) {
            take_output(tx, device, health, heartbeat.output(), heartbeat.at().min(tx.now())).await?;
        }
    }
    Ok(())
}

/// Takes a circuit's word on what it has done.
pub async fn take_output(
    tx: &Tx,
    device: &Device,
    health: &mut Health,
    output: Output,
    at: Timestamp,
) -> Result<()> {
    let state = powered_by(tx, device).await?;
    health.note_output(output, at);
    // A controller that is alive and gives no power is, to the customer, as good as offline.
    health.is_failing = state.as_ref().is_some_and(|state| state.is_failed_by(output, at));
    if health.is_failing {
        return Ok(());
    }
    health.note_working(at);
    recover(tx, device, health).await?;

    let occupant = state.and_then(|state| state.occupant).filter(|_| output.powered);
    if let Some(occupant) =
        occupant.filter(|occupant| occupant.awaits_power && occupant.since_revision <= output.revision)
    {
        let mut visit = visits::any(tx, &occupant.order_id).await?;
        visits::change(tx, &mut visit, |visit, context| visit.power_confirmed(context)).await?;
    }
    Ok(())
}

/// A poll has failed. If the blame moves between the device and its account, so does the case.
pub fn note_error(tx: &Tx, device: &Device, health: &mut Health, error: &DeviceError) -> Result<()> {
    if health.offline_since.is_some() && health.is_cut_off_by_account() != error.failure.is_of_account() {
        effects::schedule(tx, Action::WatchVenue { venue_id: device.venue_id.clone() }, tx.now())?;
    }
    health.note_error(error, tx.now());
    Ok(())
}

/// Polls have failed. It is an outage unless the device is heard again soon.
pub fn lose(tx: &Tx, health: &mut Health) -> Result<()> {
    if health.note_lost(tx.now()) {
        effects::schedule(tx, Action::WatchDevice { device_id: health.device_id.clone() }, tx.now())?;
    }
    Ok(())
}

pub async fn connection(tx: Tx, device_id: &Id, event: ConnectionEvent) -> Result<()> {
    let (device, mut health) = load(&tx, device_id).await?;
    if !health.hear_connection(event, tx.now()) {
        return Ok(());
    }
    if !event.connected {
        effects::schedule(&tx, Action::WatchDevice { device_id: device_id.clone() }, tx.now())?;
    } else if device.is_polled() {
        polls::prompt(&tx, device_id).await?;
    } else if !device.kind.switches_power() {
        // A controller is back only once it says so itself.
        recover(&tx, &device, &mut health).await?;
    }
    tx.put(&health)
}

/// Records that a device without MQTT is alive, so that its silence is noticed too.
pub async fn poll(tx: Tx, device_id: &Id) -> Result<()> {
    let (device, mut health) = load(&tx, device_id).await?;
    let is_watched = health.silence(None).is_some();
    if !health.hear_poll(tx.now()) {
        return Ok(());
    }
    if !device.kind.switches_power() {
        recover(&tx, &device, &mut health).await?;
    }
    if !is_watched && health.offline_since.is_none() {
        effects::schedule(&tx, Action::WatchDevice { device_id: device_id.clone() }, tx.now())?;
    }
    tx.put(&health)
}

/// When a device needs looking at again.
pub enum NextLook {
    Never,
    At(Timestamp),
    /// It owes heartbeats, so its venue's timer looks at it by then.
    WithVenue {
        by: Timestamp,
        expectation: Option<Expectation>,
    },
}

/// Declares an outage if it is time.
pub async fn look(tx: &Tx, device_id: &Id) -> Result<NextLook> {
    let (device, mut health) = match load(tx, device_id).await {
        Err(Error::Refused(_)) => return Ok(NextLook::Never),
        loaded => loaded?,
    };
    let before = health.clone();
    take_stored_heartbeats(tx, &device, &mut health).await?;
    if health != before {
        tx.put(&health)?;
    }
    let now = tx.now();
    let state = powered_by(tx, &device).await?;
    let watch = state.as_ref().and_then(|state| state.watch.as_ref()).filter(|_| device.sends_heartbeats());
    let silence = health.silence(watch);
    let is_new_outage = silence.is_some_and(|silence| silence.deadline <= now);
    if let Some(silence) = silence.filter(|_| is_new_outage) {
        begin(tx, &device, &mut health, silence.since).await?;
    }
    let watch = watch.filter(|watch| now < watch.until());
    Ok(match (health.offline_since, silence, state.as_ref(), watch) {
        (Some(since), _, _, Some(watch)) => {
            NextLook::WithVenue { by: watch.next_look_in_outage(since, now), expectation: None }
        }
        (Some(since), _, Some(_), None) if is_new_outage => NextLook::At(next_call(since, now)),
        (Some(since), _, Some(state), None) => {
            NextLook::At(prompt_heartbeat(tx, state.clone(), since).await?)
        }
        (None, Some(silence), Some(state), Some(watch)) => NextLook::WithVenue {
            by: if state.awaits_power() {
                silence.deadline.min(watch.next_heartbeat_by(now))
            } else {
                silence.deadline
            },
            expectation: health
                .output
                .filter(|_| !health.is_failing)
                .and_then(|output| state.expectation(output, now)),
        },
        (None, Some(silence), ..) => NextLook::At(silence.deadline),
        // Another run may have begun an outage between the two reads, and left the next look to this timer.
        (None, None, Some(state), _) if state.offline_controllers.contains_key(device_id) => {
            NextLook::At(next_call(now, now))
        }
        _ => NextLook::Never,
    })
}

async fn begin(tx: &Tx, device: &Device, health: &mut Health, since: Timestamp) -> Result<()> {
    health.offline_since = Some(since);
    health.outages += 1;
    tx.put(health)?;
    // A visit tells from the last heartbeat whether the controller can have heard of it.
    let last_heard = health.last_heartbeat_at.or(health.enrolled_at).unwrap_or(since);
    mirror(tx, device, Some(last_heard)).await?;
    effects::schedule(tx, Action::WatchVenue { venue_id: device.venue_id.clone() }, tx.now())
}

/// An idle controller announces only once that it is back. If that message were lost the resource would stay
/// off sale, so we send it a new revision to answer.
async fn prompt_heartbeat(tx: &Tx, mut state: ResourceState, offline_since: Timestamp) -> Result<Timestamp> {
    if state.watch.is_none() {
        state.skip_to_revision(state.desired().revision + 1);
        places::save_state(tx, &state).await?;
    }
    Ok(next_call(offline_since, tx.now()))
}

fn next_call(offline_since: Timestamp, now: Timestamp) -> Timestamp {
    now + (now - offline_since).clamp(TimeDelta::minutes(10), TimeDelta::hours(6))
}

pub async fn recover(tx: &Tx, device: &Device, health: &mut Health) -> Result<()> {
    if health.offline_since.take().is_none() {
        return Ok(());
    }
    mirror(tx, device, None).await?;
    effects::schedule(tx, Action::WatchDevice { device_id: device.device_id.clone() }, tx.now())?;
    if !device.is_polled() {
        schedules::send_soon(tx, &device.device_id)?;
    }
    outage_cases::clear_venue(tx, &device.venue_id).await?;
    effects::schedule(
        tx,
        Action::WatchVenue { venue_id: device.venue_id.clone() },
        tx.now() + TIME_TO_RECONNECT,
    )?;
    cases::clear(tx, vec![health.outage_case_id()]).await
}

/// Copies an outage to the resource's state, where sales and bills read it.
async fn mirror(tx: &Tx, device: &Device, offline_since: Option<Timestamp>) -> Result<()> {
    let (Some(resource_id), id) = (&device.resource_id, &device.device_id) else { return Ok(()) };
    tx.prefetch(items::schedule(id));
    let output = tx.peek(items::health(id)).await?.and_then(|health| health.output);
    let schedule = tx.peek(items::schedule(id)).await?;
    let change = |state: &mut ResourceState| {
        // A schedule is no use in a controller that has said that it cannot switch on.
        let is_failing = output.is_some_and(|said| state.is_failed_by(said, tx.now()));
        let schedule = schedule.filter(|_| offline_since.is_some() && !is_failing);
        state.held_offline.remove(id);
        state.held_offline.extend(schedule.map(|schedule| (id.clone(), schedule.held())));
        state.offline_doors.remove(id);
        state.offline_controllers.remove(id);
        match (device.kind, offline_since) {
            (DeviceKind::Door, Some(_)) => state.offline_doors.extend([id.clone()]),
            // A silent sensor is no evidence that anyone is there.
            (DeviceKind::PresenceSensor, Some(_)) => state.presence = None,
            (kind, Some(since)) if kind.switches_power() => {
                state.offline_controllers.extend([(id.clone(), since)])
            }
            _ => {}
        }
    };
    visits::change_resource(tx, resource_id, change).await?;
    // That has reached the occupant. Visits that are about to start hear through an effect.
    let state = places::state(tx, resource_id).await?;
    let watched = state.watch.iter().flat_map(|watch| watch.visits.keys());
    watched.filter(|order_id| Some(*order_id) != state.occupant_id()).try_for_each(|order_id| {
        effects::schedule(tx, Action::RescueVisit { order_id: order_id.clone() }, tx.now())
    })
}
