//! Deletes an account. Its orders and ledger entries stay, under an id that no longer identifies anyone.

pub mod survey;

use chrono::TimeDelta;
use nightdesk_domain::accounts::membership::Membership;
use nightdesk_domain::accounts::user::User;
use nightdesk_domain::classes::Booking;
use nightdesk_domain::effects::Action;
use nightdesk_domain::messaging::notice::Notice;
use nightdesk_domain::money::ledger::Cause;
use nightdesk_domain::money::wallet::Wallet;
use nightdesk_domain::orders::Actor;
use nightdesk_domain::orders::customer_account::CustomerAccount;
use nightdesk_store::RawKey;

use super::{merging, retained};
use crate::prelude::*;
use crate::workflows::classes::{passes, seats};
use crate::workflows::messaging::{inbox, push_targets};
use crate::workflows::money::ledger;
use crate::workflows::{accounts, effects, orders};

const ITEMS_PER_STEP: u32 = 50;
const STEPS_PER_RUN: u32 = 20;
/// Longer than any request can run.
const LATE_WRITES_END_AFTER: TimeDelta = TimeDelta::seconds(45);
const ERASE_AGAIN_AFTER: TimeDelta = TimeDelta::minutes(1);

/// Removes all that names the user or lets them in, and leaves the rest to an effect.
pub async fn begin(tx: &Tx, app: &App, user: &User) -> Result<()> {
    let user_id = &user.user_id;
    tx.prefetch(items::push_targets(user_id));
    if let Some(obstacle) = survey::obstacles(tx, app, user).await?.first() {
        return Err(obstacle.refusal().into());
    }
    retained::leave(tx, app, user_id, &user.identities).await?;
    // Every order writes this item, so one that races the deletion decides again and is refused.
    tx.put(&CustomerAccount { deleted: true, ..CustomerAccount::new(user_id) })?;

    forfeit(tx, user_id, None).await?;
    user.identities.iter().for_each(|identity| tx.delete(items::identity(identity)));
    let targets = push_targets::of(tx, user_id).await?;
    targets.sockets.iter().for_each(|socket| tx.delete(items::socket(&socket.connection_id)));
    for client in
        tx.peek_all(targets.apps.iter().map(|app| items::app_client(&app.client_id)).collect()).await?
    {
        if client.user_id == *user_id {
            tx.delete(items::app_client(&client.client_id));
        }
    }
    tx.delete(items::push_targets(user_id));
    tx.delete(items::points(user_id));
    // It stays until the seats that staff booked are given back. Writing it makes a booking that races decide again.
    if let Some(mut member) = tx.get(items::member(user_id)).await? {
        member.imported_names.clear();
        member.feed_round += 1;
        tx.put(&member)?;
    }
    tx.delete(items::worker(user_id));
    tx.delete(items::player(user_id));
    tx.delete(items::user(user_id));
    effects::schedule(tx, Action::EraseUser { user_id: user_id.clone() }, tx.now())
}

/// What is left goes to whoever gave it: a bonus, what is owed for bonus that was spent, or stored value that the
/// user never took up.
async fn forfeit(tx: &Tx, user_id: &Id, merchant_id: Option<&Id>) -> Result<()> {
    let wallet = tx.get(items::wallet(user_id, merchant_id)).await?;
    let Some(wallet) = wallet.filter(|wallet| wallet.balance_fen() > 0) else { return Ok(()) };
    if merchant_id.is_some() && wallet.paid_fen > 0 {
        inbox::tell_staff(tx, merchant_id, Notice::BalanceForfeited { amount_fen: wallet.paid_fen })?;
    }
    let subject_id = if merchant_id.is_some() { tx.new_id() } else { user_id.clone() };
    let parts = [wallet.paid_fen, wallet.bonus_fen].map(|fen| (wallet.funder(), -fen));
    ledger::post(tx, vec![wallet.entry(&subject_id, Cause::BonusForfeited, parts, tx.now())], Vec::new())
        .await
}

/// Gives back the seats that staff booked, and the places in line.
async fn leave_classes(app: &App, user_id: &Id) -> Result<()> {
    let seats = passes::member(&app.snapshot(), user_id).await?.seats;
    let coming = Span { from: Some(items::position(app.now())), ..Span::default() };
    let bookings = app.store.all(&items::bookings_of(user_id), coming).await?;
    let mut class_ids = Vec::from_iter(seats.into_iter().map(|seat| seat.class_id));
    class_ids
        .extend(bookings.into_iter().filter(|booking| !booking.has_seat()).map(|booking| booking.class_id));
    for class_id in &class_ids {
        app.commit(|tx| leave_class(tx, class_id, user_id)).await?;
    }
    Ok(())
}

async fn leave_class(tx: Tx, class_id: &Id, user_id: &Id) -> Result<()> {
    let mut seating = seats::load(&tx, class_id, user_id).await?;
    if seating.booking.as_ref().is_some_and(Booking::is_live) {
        seating.cancel(Actor::Venue)?;
    }
    seats::save(&tx, seating).await.map(drop)
}

/// Empties a closed account's partition, whatever kinds of item it holds: into the account that it was merged
/// with, if there is one. Returns the time to go on, if any is left. The account was closed by `closed_by`.
pub async fn resume(app: &App, user_id: &Id, closed_by: Timestamp) -> Result<Option<Timestamp>> {
    let tx = app.snapshot();
    let heir_id = accounts::current_id(&tx, user_id).await?;
    if heir_id == *user_id {
        leave_classes(app, user_id).await?;
        for Wallet { merchant_id, .. } in
            &app.store.all(&items::stored_values(user_id), Span::default()).await?
        {
            app.commit(|tx| async move { forfeit(&tx, user_id, merchant_id.as_ref()).await }).await?;
        }
    } else if !orders::customer_account(&tx, &heir_id).await?.deleted {
        return merging::resume(app, user_id).await;
    }
    let mut may_get_more = app.now() < closed_by + LATE_WRITES_END_AFTER;
    // Neither names anyone, and a late refund must still have a wallet to go to.
    let is_kept =
        |key: &RawKey| items::own::<CustomerAccount>(key).is_some() || items::own::<Wallet>(key).is_some();
    for _ in 0..STEPS_PER_RUN {
        let page = &app.store.positions(&items::everything_of(user_id), &Span::first(ITEMS_PER_STEP)).await?;
        let erase = |tx: Tx| async move {
            // A merchant hears that a member has left only if the membership is read before it goes.
            tx.peek_all(page.items.iter().filter_map(|(key, _)| items::own::<Membership>(key)).collect())
                .await?;
            for (key, _) in page.items.iter().filter(|(key, _)| !is_kept(key)) {
                tx.delete::<()>(key.clone().into());
            }
            Ok(())
        };
        app.commit(erase).await?;
        may_get_more |= page.items.iter().any(|(key, _)| !is_kept(key));
        if page.next.is_none() {
            // A request that began before the deletion may still write here, so we finish only after a pass
            // that began when all such had ended, and found nothing.
            return Ok(may_get_more.then(|| app.now() + ERASE_AGAIN_AFTER));
        }
    }
    Ok(Some(app.now() + TimeDelta::seconds(1)))
}
