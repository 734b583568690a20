//! Polling a lock in a vendor's cloud: its state, its records, and the codes of its bookings.

use chrono::TimeDelta;
use nightdesk_domain::devices::Device;
use nightdesk_domain::devices::alerts::Alert;
use nightdesk_domain::devices::drivers::{DeviceError, Failure};
use nightdesk_domain::devices::emergency_codes::EmergencyCodes;
use nightdesk_domain::devices::health::Health;
use nightdesk_domain::devices::passcodes::{LockEvent, LockRecord};
use nightdesk_domain::devices::poll::Poll;
use nightdesk_domain::devices::protocol::DeviceBooking;
use nightdesk_domain::devices::schedule::Schedule;
use nightdesk_domain::venues::resource_state::ResourceState;
use nightdesk_gateways::devices::{Loaded, LockStatus};

use crate::prelude::*;
use crate::workflows::devices::{alerts, drivers, enrolment, polls, vendor_accounts};
use crate::workflows::visits::{lockouts, outages, schedules};

/// A lock's clock can be ahead of ours.
const CLOCK_DRIFT: TimeDelta = TimeDelta::minutes(10);
/// A street door is read this long before a party is due, and no more often than this.
const STREET_LEAD: TimeDelta = TimeDelta::minutes(30);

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

    /// Whether the poll before this one reached it.
    fn had_answered(&self) -> bool {
        self.health.error.as_ref().is_none_or(|error| error.failure == Failure::Refused)
    }

    fn is_needed(&self, now: Timestamp) -> bool {
        let is_party_near = self.schedule.next_start(now).is_some_and(|start| start <= now + STREET_LEAD);
        is_party_near || self.room.as_ref().is_some_and(|room| room.watch.is_some())
    }

    /// `None` if it has never been checked.
    fn check_due_at(&self) -> Option<Timestamp> {
        let watch = self.room.as_ref().and_then(|room| room.watch.as_ref());
        // A party that was given a spare code is refunded once the records show that it was not used.
        let is_awaited = watch.is_some_and(|watch| !watch.coming.is_empty()) || !self.given.codes.is_empty();
        let due_at = self.poll.lock_due_at(self.device.driver(), is_awaited, watch.is_some())?;
        let soonest = self.poll.checked_at? + STREET_LEAD;
        let arrival = self.schedule.next_start(soonest).filter(|_| self.device.resource_id.is_none());
        let for_arrival = arrival.map(|start| soonest.max(start - STREET_LEAD));
        let due_at = [Some(due_at), for_arrival, self.health.condition.look_at_door_at()];
        due_at.into_iter().flatten().min()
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
    /// The bookings to load, with their revision, if the lock is behind.
    load: Option<(u64, Vec<DeviceBooking>)>,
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
    let loaded = match (checked, &plan.load) {
        (Err(error), _) => Err(error),
        (Ok(()), None) => Ok(Loaded { is_complete: true, ..Loaded::default() }),
        (Ok(()), Some((_, bookings))) => {
            drivers::drive(app, device, |driver| async move { driver.load_codes(bookings).await }).await?
        }
    };
    let revision = plan.load.map(|(revision, _)| revision);
    app.commit(|tx| finish(tx, device, revision, &loaded)).await
}

async fn begin(tx: Tx, device: &Device) -> Result<Option<Plan>> {
    let now = tx.now();
    let mut lock = Lock::load(&tx, device).await?;
    let load = lock.schedule.unconfirmed().map(|revision| (revision, lock.schedule.bookings()));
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
    if let Some((_, bookings)) = &load {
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
    if lock.had_answered() && lock.health.offline_since.is_none() {
        lock.poll.log.read_through(now);
        lock.given.forget_ended(now);
    }
    lock.save(&tx).await
}

/// A lock is back on sale only here, and only once the codes of cancelled bookings are off it.
async fn finish(
    tx: Tx,
    device: &Device,
    revision: Option<u64>,
    loaded: &Result<Loaded, DeviceError>,
) -> Result<()> {
    let now = tx.now();
    let mut lock = Lock::load(&tx, device).await?;
    let is_done = loaded.as_ref().is_ok_and(|loaded| loaded.is_complete);
    lock.poll.busy_until = None;
    lock.health.asked_at = Some(now);
    let is_back = loaded.is_ok() && !lock.had_answered();
    lock.poll.retries = if is_done || is_back { 0 } else { lock.poll.retries + 1 };
    let is_late = lock.poll.is_out_of_patience();
    match loaded {
        Err(error) => outages::note_error(&tx, device, &mut lock.health, error)?,
        Ok(loaded) => {
            if !loaded.has_stale_code {
                lock.health.note_working(now);
                outages::recover(&tx, device, &mut lock.health).await?;
            }
            lock.health.error = loaded.refusal.clone();
            lock.health.condition.set(Alert::Refusing, is_late);
        }
    }
    let is_lost = match loaded {
        Err(error) => is_late || error.failure.is_lasting(),
        Ok(loaded) => is_late && loaded.has_stale_code,
    };
    if is_lost {
        outages::lose(&tx, &mut lock.health)?;
    }
    match (revision, loaded) {
        (Some(revision), _) if is_done => lock.schedule.confirm(revision, now),
        (Some(revision), Ok(loaded)) => {
            lock.schedule.confirm_some(revision, &loaded.held);
            let (digits, refused) =
                (lock.schedule.code_digits, if is_late { &[] } else { &loaded.refused[..] });
            lock.schedule.redraw(revision, refused, || enrolment::keypad_code(digits))?;
        }
        _ => {}
    }
    let next = match () {
        () if !is_done => Some(lock.poll.retry_at(lock.is_needed(now), now)),
        () if lock.schedule.unconfirmed().is_some() => Some(now),
        () => lock.check_due_at(),
    };
    lock.save(&tx).await?;
    polls::schedule(&tx, &device.device_id, next)
}

/// Takes our codes off a lock that has been removed, and returns when to try again. Until it is done the lock
/// counts as using its account, so `tx` must be the one that removes the effect.
pub async fn clear(app: &App, tx: &Tx, lock: &Device, until: Timestamp) -> Result<Option<Timestamp>> {
    let address = lock.address.as_ref().ok_or_else(|| Error::fault("the lock is in no cloud"))?;
    let added_again = async || -> Result<Option<Id>> {
        let unit = app.store.get(items::unit(address.driver, &address.unit_id)).await?;
        Ok(unit.and_then(|unit| unit.device_on(0).cloned()))
    };
    if app.now() < until && added_again().await?.is_none() {
        let loaded = drivers::drive(app, lock, |driver| async move { driver.load_codes(&[]).await }).await?;
        match (added_again().await?, loaded) {
            // That may have taken off the codes of its new room.
            (Some(device_id), _) => polls::reload_codes(tx, &device_id).await?,
            (None, Ok(loaded)) if !loaded.has_stale_code => {}
            (None, Ok(Loaded { refusal: None, .. })) => return Ok(Some(app.now() + TimeDelta::minutes(1))),
            _ => return Ok(Some(app.now() + TimeDelta::minutes(15))),
        }
    }
    vendor_accounts::release(tx, lock).await.map(|()| None)
}
