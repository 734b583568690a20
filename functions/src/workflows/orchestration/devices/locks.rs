//! Polling a lock in a vendor's cloud: its state, its records, and the codes of its bookings.

use chrono::TimeDelta;
use nightdesk_domain::devices::alerts::Alert;
use nightdesk_domain::devices::drivers::{DeviceError, Failure};
use nightdesk_domain::devices::emergency_codes::EmergencyCodes;
use nightdesk_domain::devices::health::Health;
use nightdesk_domain::devices::passcodes::{LockEvent, LockRecord};
use nightdesk_domain::devices::poll::Poll;
use nightdesk_domain::devices::protocol::{Act, Command};
use nightdesk_domain::devices::schedule::Schedule;
use nightdesk_domain::devices::{Delivery, Device};
use nightdesk_domain::venues::resource_state::ResourceState;
use nightdesk_gateways::devices::{LockStatus, Sent};

use crate::prelude::*;
use crate::workflows::devices::{alerts, drivers, polls};
use crate::workflows::visits::{lockouts, outages, schedules};

/// A lock's clock can be ahead of ours.
const CLOCK_DRIFT: TimeDelta = TimeDelta::minutes(10);
const CLEAR_AGAIN: TimeDelta = TimeDelta::minutes(15);

struct Lock<'a> {
    device: &'a Device,
    health: Health,
    poll: Poll,
    schedule: Schedule,
    given: EmergencyCodes,
    /// `None` for a street door.
    room: Option<ResourceState>,
}

impl<'a> Lock<'a> {
    async fn load(tx: &Tx, device: &'a Device) -> Result<Self> {
        let id = &device.device_id;
        tx.prefetch(items::poll(id));
        tx.prefetch(items::schedule(id));
        tx.prefetch(items::emergency_codes(id));
        device.resource_id.iter().for_each(|resource_id| tx.prefetch(items::resource_state(resource_id)));
        Ok(Self {
            device,
            health: tx.require(items::health(id)).await?,
            poll: tx.require(items::poll(id)).await?,
            schedule: tx.require(items::schedule(id)).await?,
            given: tx.peek_required(items::emergency_codes(id)).await?,
            room: match &device.resource_id {
                Some(resource_id) => tx.get(items::resource_state(resource_id)).await?,
                None => None,
            },
        })
    }

    fn is_needed(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.watch.is_some())
    }

    /// `None` if it has never been checked.
    fn check_due_at(&self) -> Option<Timestamp> {
        let watch = self.room.as_ref().and_then(|room| room.watch.as_ref());
        // A party that was given a spare code is refunded once the records show that it was not used.
        let is_awaited = watch.is_some_and(|watch| !watch.coming.is_empty()) || !self.given.codes.is_empty();
        let due_at = self.poll.lock_due_at(self.device.driver(), is_awaited, watch.is_some())?;
        Some(self.health.condition.look_at_door_at().map_or(due_at, |at| at.min(due_at)))
    }

    async fn save(&self, tx: &Tx) -> Result<()> {
        tx.put(&self.poll)?;
        tx.put(&self.schedule)?;
        tx.put(&self.given)?;
        alerts::save(tx, &self.health).await
    }
}

struct Plan {
    is_first: bool,
    /// The records to read, if a check is due.
    check: Option<Interval>,
    load: Option<Command>,
}

pub async fn poll(app: &App, device: &Device) -> Result<()> {
    let Some(plan) = app.commit(|tx| begin(tx, device)).await? else { return Ok(()) };
    if plan.is_first {
        schedules::fill(app, device).await?;
    }
    let checked = match plan.check {
        Some(period) => check(app, device, period).await?,
        None => Ok(()),
    };
    let loaded = match plan.load.as_ref().filter(|_| checked.is_ok()) {
        Some(command) => {
            drivers::drive(app, device, |driver| async move { driver.send(command).await }).await?
        }
        None => Ok(Sent::Confirmed),
    };
    app.commit(|tx| finish(tx, device, &plan, &checked, &loaded)).await
}

async fn begin(tx: Tx, device: &Device) -> Result<Option<Plan>> {
    let now = tx.now();
    let mut lock = Lock::load(&tx, device).await?;
    let load = lock.schedule.command(now);
    let due_at = lock.check_due_at();
    let is_in_doubt = lock.health.error.is_some() || lock.health.offline_since.is_some();
    let must_check = is_in_doubt || due_at <= Some(now);
    if !must_check && load.is_none() {
        return polls::schedule(&tx, &device.device_id, due_at).map(|()| None);
    }
    let lease = lock.poll.lease(now);
    polls::schedule(&tx, &device.device_id, Some(lease.unwrap_or_else(|until| until)))?;
    if lease.is_err() {
        return Ok(None);
    }
    lock.poll.is_prompted &= !must_check;
    if let Some(Command { act: Act::LoadSchedule { bookings, .. }, .. }) = &load {
        lock.poll.log.expect(bookings);
    }
    tx.put(&lock.poll)?;
    let check = must_check.then(|| Interval::new(lock.poll.log.unread_from, now + CLOCK_DRIFT));
    Ok(Some(Plan { is_first: due_at.is_none(), check, load }))
}

async fn check(app: &App, device: &Device, period: Interval) -> Result<Result<(), DeviceError>> {
    let read = drivers::drive(app, device, |driver| async move {
        Ok((driver.lock_status().await?, driver.lock_records(period).await?))
    });
    let (status, mut records) = match read.await? {
        Ok(read) => read,
        Err(error) => return Ok(Err(error)),
    };
    let log = app.snapshot().peek_required(items::poll(&device.device_id)).await?.log;
    records.retain(|record| log.is_new(record));
    records.sort_by_key(|record| record.at);
    for record in &records {
        app.commit(|tx| take_record(tx, device, record)).await?;
    }
    app.commit(|tx| take_status(tx, device, status)).await.map(Ok)
}

async fn take_record(tx: Tx, device: &Device, record: &LockRecord) -> Result<()> {
    let device_id = &device.device_id;
    let Lock { mut poll, given, .. } = Lock::load(&tx, device).await?;
    match record.event {
        _ if !poll.log.is_new(record) => return Ok(()),
        LockEvent::Tampering => alerts::raise(&tx, device_id, Alert::Tampering).await?,
        LockEvent::DoorLeftOpen if alerts::is_attended(&tx, device).await? => {}
        LockEvent::DoorLeftOpen => alerts::raise(&tx, device_id, Alert::DoorLeftOpen).await?,
        LockEvent::CodeUsed(code) => {
            // Any other code is one of the owner's own.
            if let Some(order_id) = poll.log.order_of(code, record.at).or(given.holder_of(code)) {
                lockouts::code_used(&tx, device_id, order_id).await?;
            }
        }
    }
    poll.log.mark_handled(record);
    tx.put(&poll)
}

async fn take_status(tx: Tx, device: &Device, status: LockStatus) -> Result<()> {
    let now = tx.now();
    let mut lock = Lock::load(&tx, device).await?;
    let condition = &mut lock.health.condition;
    status.battery_percent.into_iter().for_each(|percent| condition.hear_battery(percent));
    condition.hear_door(status.is_open, alerts::is_attended(&tx, device).await?, now);
    lock.poll.checked_at = Some(now);
    // A lock that has only just come back may still be uploading its records.
    let had_answered = lock.health.error.as_ref().is_none_or(|error| error.failure == Failure::Refused);
    if had_answered && lock.health.offline_since.is_none() {
        lock.poll.log.read_through(now);
        lock.given.forget_ended(now);
    }
    lock.save(&tx).await
}

/// A lock is back on sale only here, after the codes of cancelled bookings have been taken off it.
async fn finish(
    tx: Tx,
    device: &Device,
    plan: &Plan,
    checked: &Result<(), DeviceError>,
    loaded: &Result<Sent, DeviceError>,
) -> Result<()> {
    let now = tx.now();
    let mut lock = Lock::load(&tx, device).await?;
    let refusal = loaded.as_ref().err().filter(|error| error.failure == Failure::Refused);
    let failure = checked.as_ref().err().or(loaded.as_ref().err().filter(|_| refusal.is_none()));
    let is_done = failure.is_none() && *loaded == Ok(Sent::Confirmed);
    lock.poll.busy_until = None;
    lock.poll.retries = if is_done { 0 } else { lock.poll.retries + 1 };
    if let Some(error) = failure {
        lock.health.note_error(error, now);
        if error.failure.is_lasting() || lock.poll.is_out_of_patience() {
            outages::lose(&tx, &mut lock.health)?;
        }
    } else {
        lock.health.note_working(now);
        lock.health.error = refusal.cloned();
        lock.health.condition.set(Alert::Refusing, refusal.is_some());
        outages::recover(&tx, device, &mut lock.health).await?;
    }
    if let Some(Command { act: Act::LoadSchedule { revision, .. }, .. }) =
        plan.load.as_ref().filter(|_| is_done)
    {
        lock.schedule.confirm(*revision, now);
    }
    let next = match () {
        () if !is_done => Some(lock.poll.retry_at(lock.is_needed(), now)),
        () if lock.schedule.command(now).is_some() => Some(now),
        () => lock.check_due_at(),
    };
    lock.save(&tx).await?;
    polls::schedule(&tx, &device.device_id, next)
}

/// Takes our codes off a lock that has been removed. Returns when to try again.
pub async fn clear(app: &App, lock: &Device, until: Timestamp) -> Result<Option<Timestamp>> {
    let Some(address) = &lock.address else { return Ok(None) };
    // If it has been added again, its own polls see to its codes.
    if until <= app.now() || app.store.get(items::unit(address.driver, &address.unit_id)).await?.is_some() {
        return Ok(None);
    }
    let act = Act::LoadSchedule { revision: 0, bookings: Vec::new() };
    let command = Delivery::new(&lock.device_id, lock.device_id.clone(), act, None, app.now()).command();
    let sent = drivers::drive(app, lock, |driver| async move { driver.send(&command).await }).await?;
    Ok((sent != Ok(Sent::Confirmed)).then(|| app.now() + CLEAR_AGAIN))
}
