//! Telling staff of work that waits for them.

use nightdesk_domain::accounts::role::Role;
use nightdesk_domain::effects::Action;
use nightdesk_domain::messaging::notice::{Notice, StaffNotification};

use super::inbox;
use crate::prelude::*;
use crate::workflows::effects;

/// Each takes a message and a push, of the 100 items that a transaction holds.
const MAX_READERS: usize = 40;

/// Delivers the first notification, and leaves the rest to another effect.
pub async fn deliver(app: &App, tx: &Tx, notifications: &[StaffNotification]) -> Result<()> {
    let Some((notification, rest)) = notifications.split_first() else { return Ok(()) };
    let mut notification = notification.clone();
    let mut readers = readers_for(app, tx, notification.merchant_id.as_ref()).await?;
    // A merchant with no owner, such as the platform's own, is run by the administrators.
    if readers.is_empty() && notification.merchant_id.is_some() {
        readers = readers_for(app, tx, None).await?;
        if tx.peek(items::webhook(notification.merchant_id.as_ref())).await?.is_none() {
            notification.merchant_id = None;
        }
    }
    if let Some(venue_id) = &notification.venue_id {
        let scope = tx.peek_required(items::venue(venue_id)).await?.scope();
        let managers =
            holders(app, tx, Role::VenueManager { venue_id: venue_id.clone() }, Some(scope)).await?;
        readers.retain(|user_id| !managers.contains(user_id));
        readers.extend(managers);
    }
    readers.truncate(MAX_READERS);
    readers.iter().for_each(|user_id| tx.prefetch(items::push_targets(user_id)));
    for user_id in &readers {
        inbox::notify(tx, user_id, notification.notice.clone()).await?;
    }
    if tx.peek(items::webhook(notification.merchant_id.as_ref())).await?.is_some() {
        effects::schedule(tx, Action::PostToWebhook { post_id: tx.new_id(), notification }, tx.now())?;
    }
    inbox::send_to_staff(tx, rest.to_vec())
}

/// Unless the task has been claimed or done already.
pub async fn tell_cleaners(app: &App, tx: &Tx, resource_id: &Id) -> Result<()> {
    tx.prefetch(items::resource(resource_id));
    let task = tx.peek(items::resource_state(resource_id)).await?.and_then(|state| state.cleaning);
    if task.is_none_or(|task| task.claimed_by.is_some()) {
        return Ok(());
    }
    let resource = tx.peek_required(items::resource(resource_id)).await?;
    let role = Role::Cleaner { venue_id: resource.venue_id.clone() };
    let notice =
        Notice::CleaningWaiting { place: resource.name.to_string(), venue_id: resource.venue_id.clone() };
    for user_id in holders(app, tx, role, Some(resource.scope())).await?.iter().take(MAX_READERS) {
        inbox::notify(tx, user_id, notice.clone()).await?;
    }
    Ok(())
}

async fn readers_for(app: &App, tx: &Tx, merchant_id: Option<&Id>) -> Result<Vec<Id>> {
    let role = merchant_id.map_or(Role::PlatformAdmin, |id| Role::MerchantOwner { merchant_id: id.clone() });
    holders(app, tx, role, merchant_id.map(Scope::merchant)).await
}

async fn holders(app: &App, tx: &Tx, role: Role, scope: Option<Scope>) -> Result<Vec<Id>> {
    let label = role.label();
    let listed = app.store.all(&items::staff(scope.as_ref()), Span::between(&label, &label)).await?;
    // The index lags, so each user's own item decides.
    let users = tx.peek_all(listed.iter().map(|held| items::user(&held.user_id)).collect()).await?;
    Ok(users.into_iter().filter(|user| user.roles.contains(&role)).map(|user| user.user_id).collect())
}
