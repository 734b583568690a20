//! Getting commands and lasting state to devices.

use nightdesk_domain::devices::alerts::Alert;
use nightdesk_domain::devices::drivers::{DeviceError, Failure};
use nightdesk_domain::devices::protocol::Act;
use nightdesk_domain::devices::{Delivery, Device};
use nightdesk_domain::effects::Action;
use nightdesk_domain::time::seconds;
use nightdesk_gateways::devices::{DeviceDriver, Sent};

use super::{alerts, drivers, polls};
use crate::prelude::*;
use crate::workflows::effects;

/// Longer than a vendor is waited for.
const CLOUD_HOLD_SECONDS: u32 = 20;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct CommandRef {
    pub device_id: Id,
    pub command_id: Id,
}

impl CommandRef {
    fn action(&self) -> Action {
        Action::DeliverCommand { device_id: self.device_id.clone(), command_id: self.command_id.clone() }
    }
}

pub fn issue(tx: &Tx, device_id: &Id, act: Act, order_id: Option<&Id>) -> Result<CommandRef> {
    let command = CommandRef { device_id: device_id.clone(), command_id: tx.new_id() };
    tx.put(&Delivery::new(device_id, command.command_id.clone(), act, order_id, tx.now()))?;
    effects::schedule(tx, command.action(), tx.now())?;
    Ok(command)
}

/// An unlock that is for no visit, whose progress this customer may read.
pub fn unlock_for(tx: &Tx, device_id: &Id, user_id: &Id) -> Result<CommandRef> {
    let command = issue(tx, device_id, Act::Unlock, None)?;
    let delivery = Delivery::new(device_id, command.command_id.clone(), Act::Unlock, None, tx.now());
    tx.put(&Delivery { user_id: Some(user_id.clone()), ..delivery })?;
    Ok(command)
}

/// Sends a command without waiting for the queue, since someone is standing at the door. If this fails, the
/// command's effect still delivers it. A vendor's cloud is left to the queue, so that no request waits for it.
pub async fn send_at_once(app: &App, command: &CommandRef) {
    let send = async {
        match unconfirmed(app, command).await? {
            Some((delivery, device))
                if delivery.is_waiting(app.now()) && !device.capabilities().needs_account =>
            {
                deliver(app, &delivery, &device).await.map(drop)
            }
            _ => Ok(()),
        }
    };
    if let Err(error) = send.await {
        tracing::warn!(cause = %error, command_id = %command.command_id, "left to the queue");
    }
}

/// `None` too if its device has been removed.
pub async fn unconfirmed(app: &App, command: &CommandRef) -> Result<Option<(Delivery, Device)>> {
    let tx = app.snapshot();
    tx.prefetch(items::device(&command.device_id));
    let delivery = tx.peek(items::delivery(&command.device_id, &command.command_id)).await?;
    let delivery = delivery.filter(|delivery| delivery.confirmed_at.is_none());
    delivery.iter().filter_map(|delivery| delivery.order_id.as_deref()).for_each(telemetry::name_order);
    Ok(delivery.zip(tx.peek(items::device(&command.device_id)).await?))
}

/// Sends a command that is still waiting. A failure is no error, because an effect's back-off would outlast it.
pub async fn deliver(app: &App, delivery: &Delivery, device: &Device) -> Result<Sent> {
    let key = || items::delivery(&delivery.device_id, &delivery.command_id);
    let can = device.capabilities();
    let hold_seconds = if can.needs_account { CLOUD_HOLD_SECONDS } else { Delivery::RESEND_SECONDS };
    let hold = |tx: Tx| async move {
        let mut delivery = tx.require(key()).await?;
        let is_free = delivery.is_waiting(tx.now()) && delivery.held_until <= Some(tx.now());
        if is_free {
            delivery.held_until = Some(tx.now() + seconds(hold_seconds));
            tx.put(&delivery)?;
        }
        Ok(is_free)
    };
    if !can.keeps_itself_in_step && !app.commit(hold).await? {
        return Ok(Sent::Unconfirmed);
    }
    let command = &delivery.command();
    match drivers::drive(app, device, |driver| async move { driver.send(command).await }).await? {
        Ok(Sent::Confirmed) => return Ok(Sent::Confirmed),
        Ok(Sent::Unconfirmed) if delivery.sent_at.is_none() => {
            app.commit(|tx| async move {
                let mut delivery = tx.require(key()).await?;
                delivery.sent_at.get_or_insert(tx.now());
                tx.put(&delivery)
            })
            .await?
        }
        Err(error) if can.needs_account => {
            let error = &error;
            app.commit(|tx| async move {
                let held_until = Some(tx.now() + seconds(Delivery::RESEND_SECONDS));
                tx.put(&Delivery { held_until, ..tx.require(key()).await? })?;
                note_failure(&tx, device, error).await
            })
            .await?
        }
        _ => {}
    }
    Ok(Sent::Unconfirmed)
}

/// A lock is read back, which finds out whether it is offline. Nothing else would show that a speaker has failed.
pub async fn note_failure(tx: &Tx, device: &Device, error: &DeviceError) -> Result<()> {
    let Some(mut health) = tx.get(items::health(&device.device_id)).await? else { return Ok(()) };
    if health.error.is_none() && device.capabilities().needs_account {
        polls::prompt(tx, &device.device_id).await?;
    }
    health.note_error(error, tx.now());
    if matches!(error.failure, Failure::Refused | Failure::Unknown) && !device.is_polled() {
        health.condition.set(Alert::Refusing, true);
    }
    alerts::save(tx, &health).await
}

/// Returns the order for which a door has opened, if that is what is confirmed for the first time.
pub async fn confirm(tx: &Tx, command: &CommandRef) -> Result<Option<Id>> {
    tx.prefetch(items::health(&command.device_id));
    let delivery = tx.get(items::delivery(&command.device_id, &command.command_id)).await?;
    let Some(mut delivery) = delivery.filter(|delivery| delivery.confirmed_at.is_none()) else {
        return Ok(None);
    };
    delivery.order_id.as_deref().into_iter().for_each(telemetry::name_order);
    delivery.sent_at.get_or_insert(tx.now());
    delivery.confirmed_at = Some(tx.now());
    effects::unschedule(tx, &command.action());
    if let Some(mut health) = tx.peek(items::health(&command.device_id)).await? {
        health.note_confirmed(&command.command_id);
        if health.error.take().is_some() {
            health.condition.set(Alert::Refusing, false);
            polls::prompt(tx, &command.device_id).await?;
        }
        alerts::save(tx, &health).await?;
    }
    if delivery.forget_codes()
        && let Some(mut codes) = tx.get(items::emergency_codes(&command.device_id)).await?
    {
        codes.confirm(&command.command_id);
        tx.put(&codes)?;
    }
    tx.put(&delivery)?;
    Ok(delivery.order_id.filter(|_| delivery.act == Act::Unlock))
}

/// Gives a resource's desired state, as it is now, to the devices that follow one. One failure does not hold up
/// the rest.
pub async fn sync_devices(app: &App, resource_id: &Id) -> Result<()> {
    let tx = app.snapshot();
    tx.prefetch(items::resource(resource_id));
    let Some(state) = tx.peek(items::resource_state(resource_id)).await? else { return Ok(()) };
    let mut devices = tx.peek_required(items::resource(resource_id)).await?.devices;
    devices.retain(|device| device.kind.follows_desired_state() && !device.is_polled());
    let mut outcome = Ok(());
    for device in devices {
        let desired = state.desired_for(&device, tx.now());
        outcome = outcome.and(app.devices()?.own(&device.device_id).set_desired(&desired).await);
    }
    outcome.map_err(unavailable)
}
