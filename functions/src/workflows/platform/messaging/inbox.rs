//! Putting messages in users' inboxes, and scheduling their pushes.

use nightdesk_domain::effects::Action;
use nightdesk_domain::effects::outbox::{Notification, Outbox};
use nightdesk_domain::messaging::notice::{Message, Notice, StaffNotification};

use super::push_targets;
use crate::prelude::*;
use crate::workflows::effects;

/// A user who can be reached only in the inbox costs no effect, and a deleted one gets nothing.
pub async fn post(tx: &Tx, notification: Notification) -> Result<()> {
    tx.prefetch(items::push_targets(&notification.user_id));
    let Some(user) = tx.peek(items::user(&notification.user_id)).await? else { return Ok(()) };
    let is_pushed =
        !push_targets::of(tx, &notification.user_id).await?.push_channels(&user, tx.now()).is_empty();
    deliver(tx, notification, is_pushed)
}

/// Skips reading the recipients, for a grab, where a round trip costs more than a wasted push. The recipients
/// must belong to a live order, so that their accounts cannot have been deleted.
pub fn post_without_reading(tx: &Tx, outbox: &mut Outbox) -> Result<()> {
    outbox.notifications.drain(..).try_for_each(|notification| deliver(tx, notification, true))
}

fn deliver(tx: &Tx, Notification { user_id, order_id, notice }: Notification, is_pushed: bool) -> Result<()> {
    let message_id = tx.new_id();
    if is_pushed {
        let push =
            Action::Push { user_id: user_id.clone(), message_id: message_id.clone(), done: Vec::new() };
        effects::schedule(tx, push, tx.now())?;
    }
    tx.put(&Message { user_id, message_id, order_id, notice, at: tx.now(), read: false })
}

pub async fn notify(tx: &Tx, user_id: &Id, notice: Notice) -> Result<()> {
    post(tx, Notification { user_id: user_id.clone(), order_id: None, notice }).await
}

/// For a merchant's owners or, with `None`, the platform's administrators.
pub fn tell_staff(tx: &Tx, merchant_id: Option<&Id>, notice: Notice) -> Result<()> {
    send_to_staff(tx, vec![StaffNotification { merchant_id: merchant_id.cloned(), venue_id: None, notice }])
}

/// It costs the transaction one item and no read, however many people it reaches.
pub fn send_to_staff(tx: &Tx, notifications: Vec<StaffNotification>) -> Result<()> {
    if notifications.is_empty() {
        return Ok(());
    }
    effects::schedule(tx, Action::TellStaff { batch_id: tx.new_id(), notifications }, tx.now())
}
