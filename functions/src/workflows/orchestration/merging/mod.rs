//! Merging two accounts that have turned out to be one person's.
//!
//! One transaction closes the old account and gives its identities, roles, wallet and points to the new. The rest
//! follows piece by piece, each in a transaction that leaves the books whole and is safe to repeat. Until the last
//! has arrived, the new account can use what it has but order nothing, so no debt or limit is dodged meanwhile.

mod belongings;
mod bookings;
mod purchases;

use chrono::TimeDelta;
use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::accounts::user::{IdentityLink, Platform, User};
use nightdesk_domain::effects::Action;
use nightdesk_store::RawKey;

use super::retained;
use crate::prelude::*;
use crate::workflows::classes::passes;
use crate::workflows::{accounts, effects, orders};

const PAGE: u32 = 100;
const STEPS_PER_RUN: usize = 40;
/// Each takes at most six of a transaction's 100 items.
const BELONGINGS_PER_STEP: usize = 12;
/// Longer than any request runs, or an index lags.
const LATE_WRITES_END_AFTER: TimeDelta = TimeDelta::minutes(1);

#[derive(Clone, Copy)]
struct Merger<'a> {
    old: &'a Id,
    new: &'a Id,
}

/// Returns the account that survives. `own` is the one that the person is using. A refusal writes nothing.
pub async fn begin(tx: &Tx, app: &App, own: User, mut other: User) -> Result<User> {
    own.may_merge_with(&other)?;
    tx.prefetch(items::customer_account(&other.user_id));
    for user_id in [&own.user_id, &other.user_id] {
        orders::customer_account(tx, user_id).await?.require_whole()?;
    }
    let own_weight = weight(app, &own).await?;
    let other_weight = weight(app, &other).await?;
    if own_weight.is_fixed && other_weight.is_fixed {
        let cause = phrase!(
            "Both accounts have work as a worker or coach, so they cannot be merged.",
            "两个账号都是服务人员或教练，无法合并。"
        );
        return Err(Reason::IdentityTaken.saying(cause).into());
    }

    if own.password_hash.is_some() {
        other.password_hash = None;
        for username in other.identities.extract_if(.., |identity| identity.platform == Platform::Password) {
            tx.delete(items::identity(&username));
        }
    }
    // The other number may have gone to someone else since.
    if own.subject_on(Platform::Phone).is_some() {
        let phones =
            Vec::from_iter(other.identities.extract_if(.., |identity| identity.platform == Platform::Phone));
        phones.iter().for_each(|phone| tx.delete(items::identity(phone)));
        retained::leave(tx, app, &other.user_id, &phones).await?;
    }
    let name = own.name.clone();
    let language = own.language;
    let (mut new, old) = if other_weight > own_weight { (other, own) } else { (own, other) };
    let old_id = old.user_id.clone();
    for identity in &old.identities {
        tx.overwrite(&IdentityLink { identity: identity.clone(), user_id: new.user_id.clone() })?;
    }
    new.absorb(old);
    (new.name, new.language) = (name.or(new.name), language);
    tx.put(&new)?;
    tx.delete(items::user(&old_id));

    let mut heir = orders::customer_account(tx, &new.user_id).await?;
    let mut closed = orders::customer_account(tx, &old_id).await?;
    heir.absorb(&mut closed, tx.now());
    tx.put(&heir)?;
    tx.put(&closed)?;
    let merger = Merger { old: &old_id, new: &new.user_id };
    belongings::move_points(tx, merger).await?;
    belongings::move_wallet(tx, merger, None).await?;
    effects::schedule(tx, Action::EraseUser { user_id: old_id }, tx.now())?;
    Ok(new)
}

/// Decides which account survives: the one that compares greater.
#[derive(PartialEq, PartialOrd)]
struct Weight {
    /// A worker's id is in the ledger, which never changes, and a coach's is in timetables and calendars.
    is_fixed: bool,
    /// Counted up to a page.
    orders: usize,
}

async fn weight(app: &App, user: &User) -> Result<Weight> {
    let jobs = app.store.positions(&items::jobs_of(&user.user_id), &Span::first(1)).await?;
    let orders = app.store.positions(&items::orders_of(&user.user_id), &Span::first(PAGE)).await?;
    // An owner or manager can teach without the role.
    let coaching = app.store.positions(&items::coach_profiles(&user.user_id), &Span::first(1)).await?;
    let has_role = user.roles.iter().any(|role| matches!(role, Role::Worker { .. } | Role::Coach { .. }));
    let is_fixed = has_role || !jobs.items.is_empty() || !coaching.items.is_empty();
    Ok(Weight { is_fixed, orders: orders.items.len() })
}

/// Does the effect's work at once, so that a small account is fully merged before the reply.
pub async fn run_at_once(app: &App, user_id: &Id) -> Result<()> {
    if let Some(old_id) = orders::customer_account(&app.snapshot(), user_id).await?.absorbing
        && let Err(error) = resume(app, &old_id).await
    {
        tracing::warn!(cause = %error, "a merge is left to its effect");
    }
    Ok(())
}

enum Piece {
    Order(Id),
    /// A visit of someone else's.
    Guest(Id),
    Booking(Id),
    Belongings(Vec<RawKey>),
}

/// Moves some of what a merged account has left. Returns the time to go on, if there is more.
pub async fn resume(app: &App, old_id: &Id) -> Result<Option<Timestamp>> {
    let ((pieces, is_all), mut steps) = (remaining(app, old_id).await?, 0);
    for piece in &pieces {
        steps += usize::from(app.commit(|tx| move_piece(tx, old_id, piece)).await?);
        if steps == STEPS_PER_RUN {
            return Ok(Some(app.now()));
        }
    }
    if !is_all {
        return Ok(Some(app.now() + TimeDelta::seconds(1)));
    }
    app.commit(|tx| finish(tx, old_id)).await?;
    Ok(None)
}

/// Returns the next pieces to move, in order, and whether they are the last. Open visits come first, so that
/// their doors keep opening. Open orders come from consistent reads, and past ones from the indexes.
async fn remaining(app: &App, old_id: &Id) -> Result<(Vec<Piece>, bool)> {
    let tx = app.snapshot();
    let page = Span::first(PAGE);
    tx.prefetch(items::member(old_id));
    let customer_account = orders::customer_account(&tx, old_id).await?;
    let seats = passes::member(&tx, old_id).await?.seats;
    let bookings = app.store.page(&items::bookings_of(old_id), &page).await?;
    let past_orders = app.store.positions(&items::orders_of(old_id), &page).await?;

    let mut pieces =
        Vec::from_iter(customer_account.visits.into_iter().map(|open| Piece::Order(open.order_id)));
    pieces.extend(customer_account.guest_of.into_iter().map(Piece::Guest));
    pieces.extend(customer_account.cards.into_keys().map(Piece::Order));
    pieces.extend(seats.into_iter().map(|seat| Piece::Booking(seat.class_id)));
    pieces.extend(bookings.items.into_iter().map(|booking| Piece::Booking(booking.class_id)));
    pieces.extend(
        customer_account
            .orders
            .into_iter()
            .map(|open| open.order_id)
            .chain(customer_account.debts)
            .map(Piece::Order),
    );
    pieces.extend(past_orders.items.iter().filter_map(|(key, _)| items::order_id_in(key)).map(Piece::Order));
    if bookings.next.is_some() || past_orders.next.is_some() {
        return Ok((pieces, false));
    }
    let own = app.store.positions(&items::everything_of(old_id), &Span::first(4 * PAGE)).await?;
    let keys = Vec::from_iter(own.items.into_iter().map(|(key, _)| key));
    pieces.extend(keys.chunks(BELONGINGS_PER_STEP).map(|keys| Piece::Belongings(keys.to_vec())));
    Ok((pieces, own.next.is_none()))
}

/// Returns whether anything moved.
async fn move_piece(tx: Tx, old_id: &Id, piece: &Piece) -> Result<bool> {
    let new_id = &accounts::current_id(&tx, old_id).await?;
    // The account that survived may have been deleted since, and must then be given nothing.
    tx.require(items::user(new_id)).await?;
    let merger = Merger { old: old_id, new: new_id };
    match piece {
        Piece::Order(order_id) => purchases::move_order(&tx, merger, order_id).await?,
        Piece::Guest(order_id) => purchases::move_guest(&tx, merger, order_id).await?,
        Piece::Booking(class_id) => bookings::move_booking(&tx, merger, class_id).await?,
        Piece::Belongings(keys) => {
            keys.iter().for_each(|key| tx.prefetch::<()>(key.clone().into()));
            for key in keys {
                belongings::move_item(&tx, merger, key).await?;
            }
        }
    }
    Ok(tx.has_writes())
}

/// A request that began before the merge may yet write under the old id, so the effect looks once more.
async fn finish(tx: Tx, old_id: &Id) -> Result<()> {
    let mut heir = orders::customer_account(&tx, &accounts::current_id(&tx, old_id).await?).await?;
    if heir.absorbing.take_if(|absorbed| *absorbed == *old_id).is_none() {
        return Ok(());
    }
    tx.put(&heir)?;
    if heir.awaits_invitation_reward {
        effects::schedule(&tx, Action::RewardInvitation { user_id: heir.user_id }, tx.now())?;
    }
    effects::schedule(&tx, Action::EraseUser { user_id: old_id.clone() }, tx.now() + LATE_WRITES_END_AFTER)
}
