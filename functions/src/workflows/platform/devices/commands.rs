//! Getting commands and lasting state to devices.

use nightdesk_domain::devices::Delivery;
use nightdesk_domain::devices::health::DeviceStatus;
use nightdesk_domain::devices::protocol::Act;
use nightdesk_domain::effects::Action;
use nightdesk_domain::time::seconds;

use crate::prelude::*;
use crate::workflows::effects;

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

/// Sends a command without waiting for the queue, since someone is standing at the door. If this
/// fails, the command's effect still delivers it.
pub async fn send_at_once(app: &App, command: &CommandRef) {
    if let Err(error) = deliver(app, command).await {
        tracing::warn!(cause = %error, command_id = %command.command_id, "left to the queue");
    }
}

pub enum Outcome {
    Confirmed,
    /// It is sent again at `until`, unless the device confirms it first.
    Waiting {
        until: Timestamp,
        is_resent: bool,
    },
    Expired,
}

/// Sends a command if it is still waiting.
pub async fn deliver(app: &App, command: &CommandRef) -> Result<Outcome> {
    let key = || items::delivery(&command.device_id, &command.command_id);
    let Some(delivery) = app.store.get(key()).await?.filter(|delivery| delivery.confirmed_at.is_none())
    else {
        return Ok(Outcome::Confirmed);
    };
    delivery.order_id.as_deref().into_iter().for_each(telemetry::name_order);
    let now = app.now();
    if !delivery.is_waiting(now) {
        return Ok(Outcome::Expired);
    }
    match app.device_driver(delivery.driver())?.send(&command.device_id, &delivery.command()).await {
        // This does not fail the effect, because the effect's back-off would outlast the command.
        Err(cause) => tracing::warn!(%cause, "a command was not sent"),
        Ok(()) if delivery.sent_at.is_some() => {}
        Ok(()) => {
            app.commit(|tx| async move {
                let mut delivery = tx.require(key()).await?;
                delivery.sent_at.get_or_insert(now);
                tx.put(&delivery)
            })
            .await?;
        }
    }
    let pause = seconds(Delivery::RESEND_SECONDS);
    Ok(Outcome::Waiting {
        until: (now + pause).min(delivery.expires_at),
        is_resent: delivery.issued_at() + pause <= now,
    })
}

/// Returns the order for which a door has opened, if that is what is confirmed for the first time.
pub async fn confirm(tx: &Tx, command: &CommandRef) -> Result<Option<Id>> {
    tx.prefetch(items::health(&command.device_id));
    let delivery = tx.get(items::delivery(&command.device_id, &command.command_id)).await?;
    let Some(mut delivery) = delivery.filter(|delivery| delivery.confirmed_at.is_none()) else {
        return Ok(None);
    };
    delivery.order_id.as_deref().into_iter().for_each(telemetry::name_order);
    delivery.confirmed_at = Some(tx.now());
    effects::unschedule(tx, &command.action());
    let health = tx.peek(items::health(&command.device_id)).await?;
    if let Some(mut health) = health.filter(|health| health.status() == DeviceStatus::NeverConnected) {
        health.has_confirmed_a_command = true;
        tx.put(&health)?;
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

/// Gives a resource's desired state, as it is now, to its devices. One failure does not hold up the rest.
pub async fn sync_devices(app: &App, resource_id: &Id) -> Result<()> {
    let tx = app.snapshot();
    tx.prefetch(items::resource(resource_id));
    let Some(state) = tx.peek(items::resource_state(resource_id)).await? else { return Ok(()) };
    let resource = tx.peek_required(items::resource(resource_id)).await?;
    let mut outcome = Ok(());
    for device in resource.devices.iter().filter(|device| device.kind.follows_desired_state()) {
        let driver = app.device_driver(device.driver())?;
        outcome = outcome.and(driver.set_desired(&device.device_id, &state.desired()).await);
    }
    outcome.map_err(unavailable)
}
