//! A user's sockets and consents.

use nightdesk_domain::messaging::push_targets::{PushTargets, Socket};

use crate::prelude::*;

pub async fn of(tx: &Tx, user_id: &Id) -> Result<PushTargets> {
    Ok(tx.peek(items::push_targets(user_id)).await?.unwrap_or_else(|| PushTargets::new(user_id)))
}

pub async fn disconnect(tx: Tx, socket: &Socket) -> Result<()> {
    tx.delete(items::socket(&socket.connection_id));
    let Some(mut push_targets) = tx.get(items::push_targets(&socket.user_id)).await? else { return Ok(()) };
    push_targets.sockets.retain(|open| open.connection_id != socket.connection_id);
    tx.put(&push_targets)
}

/// A socket hears nothing more once its device is signed out.
pub async fn is_live(tx: &Tx, socket: &Socket) -> Result<bool> {
    let session = tx.peek(items::session(&socket.user_id, &socket.device_id)).await?;
    Ok(tx.now() < socket.expires_at && session.is_some_and(|session| session.session_id == socket.session_id))
}

/// Returns the count as it was. It creates nothing, since the account may just have been deleted.
pub async fn recount(app: &App, user_id: &Id, template_id: &str, change: fn(u32) -> u32) -> Result<u32> {
    app.commit(|tx| async move {
        let Some(mut push_targets) = tx.get(items::push_targets(user_id)).await? else { return Ok(0) };
        let before = push_targets.consents(template_id);
        push_targets.set_consents(template_id, change(before));
        tx.put(&push_targets)?;
        Ok(before)
    })
    .await
}
