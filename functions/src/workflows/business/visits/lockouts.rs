//! A door that does not confirm: sending an emergency code, and learning whether the party got in.

use chrono::TimeDelta;
use nightdesk_domain::devices::Delivery;
use nightdesk_domain::devices::protocol::{Act, DeviceKind};
use nightdesk_domain::time::seconds;
use nightdesk_domain::visits::Visit;

use crate::prelude::*;
use crate::workflows::cards;
use crate::workflows::devices::commands::CommandRef;
use crate::workflows::visits::spare_codes::{self, OfflineCode};
use crate::workflows::visits::{self, doors};

/// How long we wait for a lock to come back and say whether a code was used. Then the customer is believed.
const WAIT_FOR_LOCK: TimeDelta = TimeDelta::hours(24);
const LOOK_AGAIN: TimeDelta = TimeDelta::minutes(5);

/// Sends the party an emergency code, if their unlock has gone unconfirmed for too long.
pub async fn begin(app: &App, tx: &Tx, command: &CommandRef, offline: Option<&OfflineCode>) -> Result<()> {
    tx.prefetch(items::device(&command.device_id));
    let delivery = tx.require(items::delivery(&command.device_id, &command.command_id)).await?;
    let (Act::Unlock, None, Some(order_id)) = (&delivery.act, delivery.confirmed_at, &delivery.order_id)
    else {
        return Ok(());
    };
    let mut visit = visits::any(tx, order_id).await?;
    let (door, asked_at) = (&delivery.device_id, delivery.issued_at());
    let (room, street) = doors::of_visit(tx, &visit).await?;
    let is_late = visit.is_unlock_overdue(asked_at, tx.now());
    let is_still_theirs =
        (room.contains(door) || street.contains(door)) && visit.check_entry_time(tx.now()).is_ok();
    if !is_late || !is_still_theirs {
        return Ok(());
    }
    let last_opened_at = last_opened_at(app, &delivery).await?;
    // A second tap may have worked while the first was still waiting.
    if last_opened_at >= Some(asked_at) {
        return Ok(());
    }
    let lock = tx.peek_required(items::device(door)).await?;
    // With no code, the party can still move or take a refund.
    let given = spare_codes::give(tx, &lock, &mut visit, offline).await?.ok();
    let code = given.filter(|given| given.is_new).map(|given| given.digits);
    visits::change(tx, &mut visit, |visit, context| {
        visit.lock_out(&delivery, street.contains(door), last_opened_at.is_some(), context);
        code.into_iter().for_each(|code| visit.send_emergency_code(code, context));
        Ok(())
    })
    .await
}

/// When this door last opened for the same order.
async fn last_opened_at(app: &App, unconfirmed: &Delivery) -> Result<Option<Timestamp>> {
    let latest = Span { newest_first: true, ..Span::first(100) };
    let deliveries = app.store.page(&items::deliveries(&unconfirmed.device_id), &latest).await?.items;
    let own = deliveries.iter().filter(|delivery| delivery.order_id == unconfirmed.order_id);
    Ok(own.filter_map(|delivery| delivery.confirmed_at).max())
}

/// A lock has confirmed an unlock for this order.
pub async fn door_opened(tx: &Tx, order_id: &Id, device_id: &Id) -> Result<()> {
    let mut visit = visits::any(tx, order_id).await?;
    if !visit.is_let_in_by(device_id) {
        return Ok(());
    }
    visits::sell_more(tx, &mut visit, |visit, listing, context| {
        visit.let_in(listing, context);
        Ok(())
    })
    .await
}

/// A lock has reported that an emergency code opened it, perhaps long ago.
pub async fn emergency_code_used(tx: Tx, device_id: &Id, digits: &str) -> Result<()> {
    let mut held = tx.require(items::emergency_codes(device_id)).await?;
    let order_id = held.mark_used(digits, tx.now());
    tx.put(&held)?;
    let Some(order_id) = order_id else { return Ok(()) };
    code_used(&tx, device_id, &order_id).await
}

/// A lock has reported that one of an order's codes opened it.
pub async fn code_used(tx: &Tx, device_id: &Id, order_id: &Id) -> Result<()> {
    tx.prefetch(items::order(order_id));
    let lock = tx.peek_required(items::device(device_id)).await?;
    // A member of a gym holds a code under their own id, and has no visit.
    let held = tx.peek(items::emergency_codes(device_id)).await?;
    if held.is_some_and(|held| !held.handed_to(order_id).is_empty())
        && tx.peek(items::order(order_id)).await?.is_none()
    {
        return Ok(());
    }
    let mut visit = visits::any(tx, order_id).await?;
    if lock.kind != DeviceKind::Door || lock.venue_id != visit.venue_id {
        return Err(Refusal::not_found("order").into());
    }
    visits::change(tx, &mut visit, |visit, context| {
        visit.note_code_used(&lock, context);
        Ok(())
    })
    .await
}

/// Refunds a visit that ended with its party outside. Returns when to look again.
///
/// An offline lock cannot say whether their code was used. It reports that when it reconnects, and then confirms
/// new codes. So a code that is replaced with no such report was never used.
pub async fn review(tx: &Tx, visit: &mut Visit) -> Result<Option<Timestamp>> {
    let Some(lockout) = visit.lockout().filter(|lockout| lockout.never_entered) else { return Ok(None) };
    if !visit.state().is_over() {
        return Ok(Some(visit.entry_period().end.max(tx.now() + seconds(1))));
    }
    let held = tx.get(items::emergency_codes(&lockout.device_id)).await?;
    let is_unknown = held.is_some_and(|held| held.is_held_by(visit.id()));
    let has_paid = visit.order.net_fee_fen() > 0 || visit.card_minutes() > 0;
    if is_unknown && has_paid && tx.now() < visit.stay.end + WAIT_FOR_LOCK {
        return Ok(Some(tx.now() + LOOK_AGAIN));
    }
    let minutes = visits::change(tx, visit, Visit::refund_lockout).await?;
    cards::replace(tx, minutes).await.map(|()| None)
}
