//! Opening a gym's street door for members and staff, and helping them if it does not answer.

use chrono::{DurationRound, TimeDelta};
use nightdesk_domain::cases::CaseKind;
use nightdesk_domain::classes::entrance::{EntryReason, GymEntry, Visitor};
use nightdesk_domain::devices::{Delivery, Device};
use nightdesk_domain::effects::Action;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::time::seconds;
use nightdesk_domain::venues::Venue;

use super::passes;
use crate::prelude::*;
use crate::workflows::devices::commands::{self, CommandRef};
use crate::workflows::devices::{alerts, drivers};
use crate::workflows::messaging::inbox;
use crate::workflows::money::customer_links;
use crate::workflows::{cards, cases, effects, orders};

/// How long a member has to type an emergency code before the lock is given new ones.
const TIME_TO_TYPE: TimeDelta = TimeDelta::minutes(5);

pub async fn visitor(tx: &Tx, user_id: &Id, venue: &Venue) -> Result<Visitor> {
    tx.prefetch(items::user(user_id));
    tx.prefetch(items::customer_account(user_id));
    let member = passes::member(tx, user_id).await?;
    let classes = Vec::from_iter(member.classes_around(venue, tx.now()).into_iter().map(items::class));
    Ok(Visitor {
        roles: tx.peek(items::user(user_id)).await?.ok_or(Reason::SignedOut)?.roles,
        account: orders::customer_account(tx, user_id).await?,
        classes: tx.peek_all(classes).await?,
        cards: cards::held_by(tx, user_id, Some(&venue.merchant_id)).await?,
    })
}

/// Unlocks the given street door, or else the first, and logs the entry.
pub async fn enter(tx: &Tx, user_id: &Id, venue: &Venue, device_id: Option<&Id>) -> Result<CommandRef> {
    let now = tx.now();
    let door = venue.street_doors.iter().find(|door| device_id.is_none_or(|wanted| wanted == *door));
    let door = door.ok_or(if device_id.is_some() { Reason::WrongDoor } else { Reason::NoDoor })?;
    let admission = visitor(tx, user_id, venue).await?.admit(venue, now)?;
    if let Some(card_id) = &admission.card_id {
        let mut card = cards::only_card(orders::any(tx, card_id).await?)?;
        cards::change(tx, &mut card, |card, _| card.enter(venue, now).map_err(|cause| card.refuse(cause)))
            .await?;
    }
    if admission.reason != EntryReason::Staff {
        customer_links::note_visit(tx, user_id, &venue.scope()).await?;
    }

    let command = commands::unlock_for(tx, door, user_id)?;
    let CommandRef { device_id, command_id } = command.clone();
    let watch = Action::WatchEntry { device_id: device_id.clone(), command_id: command_id.clone() };
    effects::schedule(tx, watch, now + seconds(venue.own_policy().lock_confirm_seconds))?;
    let (venue_id, user_id) = (venue.venue_id.clone(), user_id.clone());
    tx.put(&GymEntry {
        venue_id,
        user_id,
        at: now,
        reason: admission.reason,
        title: admission.title,
        device_id,
        command_id,
    })?;
    Ok(command)
}

/// Sends a code for the keypad once an unlock is overdue, and calls staff once it has failed. Returns when to look again.
pub async fn watch(app: &App, device_id: &Id, command_id: &Id) -> Result<Option<Timestamp>> {
    let command = CommandRef { device_id: device_id.clone(), command_id: command_id.clone() };
    let Some((delivery, lock)) = commands::unconfirmed(app, &command).await? else { return Ok(None) };
    let Some(user_id) = &delivery.user_id else { return Ok(None) };
    let offline = &offline_code(app, &lock, user_id).await?;
    app.commit(|tx| send_code(tx, &lock, user_id, offline)).await?;
    if delivery.is_waiting(app.now()) {
        return Ok(Some(delivery.expires_at));
    }
    app.commit(|tx| give_entry_back(tx, user_id, delivery.issued_at())).await?;
    app.commit(|tx| call_staff(tx, &lock, &delivery)).await.map(|()| None)
}

/// Such a code lasts whole hours.
async fn offline_code(app: &App, lock: &Device, user_id: &Id) -> Result<Option<(String, Timestamp)>> {
    let (now, hour) = (app.now(), TimeDelta::hours(1));
    let held = app.store.get(items::emergency_codes(&lock.device_id)).await?;
    if !lock.capabilities().offline_codes || held.and_then(|held| held.working_for(user_id, now)).is_some() {
        return Ok(None);
    }
    let period = Interval::new(
        now.duration_trunc(hour).map_err(Error::fault)?,
        (now + TIME_TO_TYPE).duration_round_up(hour).map_err(Error::fault)?,
    );
    let digits = drivers::drive(app, lock, |driver| async move { driver.offline_code(period).await }).await?;
    Ok(digits.ok().map(|digits| (digits, period.end)))
}

async fn send_code(tx: Tx, lock: &Device, user_id: &Id, offline: &Option<(String, Timestamp)>) -> Result<()> {
    let held = tx.get(items::emergency_codes(&lock.device_id)).await?;
    let Some(mut held) = held.filter(|held| held.working_for(user_id, tx.now()).is_none()) else {
        return Ok(());
    };
    let code = match offline {
        Some((digits, until)) => {
            held.record(digits, user_id, *until);
            digits.clone()
        }
        None => {
            let Some(code) =
                lock.capabilities().emergency_codes.then(|| held.hand_out(user_id).ok()).flatten()
            else {
                return Ok(());
            };
            effects::schedule(
                &tx,
                Action::RenewCodes { device_id: lock.device_id.clone() },
                tx.now() + TIME_TO_TYPE,
            )?;
            code
        }
    };
    tx.put(&held)?;
    let place = tx.peek_required(items::venue(&lock.venue_id)).await?.name.to_string();
    inbox::notify(&tx, user_id, Notice::EmergencyCode { place, code }).await
}

async fn give_entry_back(tx: Tx, user_id: &Id, at: Timestamp) -> Result<()> {
    for held in cards::held_by(&tx, user_id, None).await?.iter().filter(|card| card.product.opens_door()) {
        let mut card = cards::only_card(orders::any(&tx, held.id()).await?)?;
        card.give_entry_back(at);
        cards::save(&tx, &card).await?;
    }
    Ok(())
}

async fn call_staff(tx: Tx, lock: &Device, unlock: &Delivery) -> Result<()> {
    let case_id =
        cases::next_round(&tx, &format!("locked-out-{}", lock.device_id), unlock.issued_at()).await?;
    let case_kind = CaseKind::LockedOut { device_id: lock.device_id.clone() };
    cases::open(&tx, alerts::case(lock, case_id, case_kind, tx.now())).await
}
