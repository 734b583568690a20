//! Opening doors for visits, by phone or by code.

use nightdesk_domain::cases::{Case, CaseKind};
use nightdesk_domain::devices::protocol::Act;
use nightdesk_domain::devices::{Delivery, SpentCode};
use nightdesk_domain::refusal::require;
use nightdesk_domain::time::seconds;
use nightdesk_domain::visits::Visit;
use nightdesk_gateways::devices::Sent;

use crate::prelude::*;
use crate::runtime::signer::Signer;
use crate::workflows::cases;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::visits::{self, lockouts, spare_codes};

/// The doors of a visit: its room's, and the street doors.
pub async fn of_visit(tx: &Tx, visit: &Visit) -> Result<(Vec<Id>, Vec<Id>)> {
    tx.prefetch(items::venue(&visit.venue_id));
    let resource = tx.peek_required(items::resource(&visit.resource_id)).await?;
    Ok((
        resource.doors().cloned().collect(),
        tx.peek_required(items::venue(&visit.venue_id)).await?.street_doors,
    ))
}

/// Unlocks the given door of a visit, or else its first, for its host or a guest.
pub async fn unlock(tx: &Tx, mut visit: Visit, device_id: Option<&Id>) -> Result<CommandRef> {
    visits::prefetch_context(tx, &visit);
    let (room, street) = of_visit(tx, &visit).await?;
    let door = room.iter().chain(&street).find(|door| device_id.is_none_or(|wanted| wanted == *door));
    visits::change(tx, &mut visit, |visit, context| {
        visit.take_up();
        match door {
            Some(door) if room.contains(door) => visit.enter(context),
            _ => visit.check_entry_time(context.now()),
        }
    })
    .await?;
    let door = door.ok_or(if device_id.is_some() { Reason::WrongDoor } else { Reason::NoDoor })?;
    commands::issue(tx, door, Act::Unlock, Some(visit.id()))
}

/// What a phone shows to a lock. Nothing is stored until it is used.
pub struct DoorCode {
    pub order_id: Id,
    /// The host or a guest. A guest's code dies with their access.
    pub user_id: Id,
    pub code_id: Id,
    pub expires_at: Timestamp,
}

impl DoorCode {
    const PURPOSE: &str = "door code";

    pub fn seal(&self, signer: &Signer) -> String {
        signer.seal(
            Self::PURPOSE,
            &[&self.order_id, &self.user_id, &self.code_id, &self.expires_at.timestamp().to_string()],
        )
    }

    pub fn unseal(signer: &Signer, code: &str) -> Option<Self> {
        let [order_id, user_id, code_id, expiry] = signer.unseal(Self::PURPOSE, code)?;
        Some(Self {
            order_id,
            user_id,
            code_id,
            expires_at: Timestamp::from_timestamp(expiry.parse().ok()?, 0)?,
        })
    }

    /// Spends the code and unlocks the door that read it, both or neither.
    pub async fn redeem(&self, tx: Tx, device_id: &Id) -> Result<CommandRef> {
        tx.prefetch(items::order(&self.order_id));
        let spent = tx.get(items::spent_code(&self.code_id)).await?.is_some();
        require(!spent && tx.now() < self.expires_at, Reason::BadCode)?;
        tx.put(&SpentCode { code_id: self.code_id.clone(), expires_at: self.expires_at })?;
        unlock(&tx, visits::admitting(&tx, &self.user_id, &self.order_id).await?, Some(device_id)).await
    }
}

/// Sends a command, and returns when to look at it again.
pub async fn follow_command(app: &App, command: &CommandRef) -> Result<Option<Timestamp>> {
    let Some((delivery, device)) = commands::unconfirmed(app, command).await? else { return Ok(None) };
    let is_waiting = delivery.is_waiting(app.now());
    if is_waiting && commands::deliver(app, &delivery, &device).await? == Sent::Confirmed {
        return app.commit(|tx| confirm(tx, command)).await.map(|()| None);
    }
    let pause = seconds(Delivery::RESEND_SECONDS);
    let is_resent = delivery.issued_at() + pause <= app.now();
    if let Some(order_id) = delivery.order_id.as_ref().filter(|_| is_resent && delivery.act == Act::Unlock) {
        let offline = &spare_codes::fetch_offline(app, &device, order_id, Some(delivery.issued_at())).await?;
        app.commit(|tx| async move { lockouts::begin(app, &tx, command, offline.as_ref()).await }).await?;
    }
    match is_waiting {
        true => Ok(Some((app.now() + pause).min(delivery.expires_at))),
        false => app.commit(|tx| give_up(tx, command)).await.map(|()| None),
    }
}

/// The device has carried out a command.
pub async fn confirm(tx: Tx, command: &CommandRef) -> Result<()> {
    match commands::confirm(&tx, command).await? {
        Some(order_id) => lockouts::door_opened(&tx, &order_id, &command.device_id).await,
        None => Ok(()),
    }
}

/// Handles an unlock that no door confirmed, which may have left a customer outside.
async fn give_up(tx: Tx, command: &CommandRef) -> Result<()> {
    let mut delivery = tx.require(items::delivery(&command.device_id, &command.command_id)).await?;
    if delivery.forget_codes() {
        return tx.put(&delivery);
    }
    let (Act::Unlock, None, Some(order_id)) = (&delivery.act, delivery.confirmed_at, &delivery.order_id)
    else {
        return Ok(());
    };
    let visit = visits::any(&tx, order_id).await?;
    let case_id = cases::next_round(&tx, &format!("locked-out-{order_id}"), delivery.issued_at()).await?;
    let case_kind = CaseKind::LockedOut { device_id: delivery.device_id };
    cases::open(&tx, Case { case_id, ..visit.case("locked-out", case_kind, tx.now()) }).await
}
