//! A user's sockets and consents.

use nightdesk_domain::messaging::push_targets::{Reach, Socket};

use crate::prelude::*;

pub async fn of(tx: &Tx, user_id: &Id) -> Result<Reach> {
    Ok(tx.peek(items::reach(user_id)).await?.unwrap_or_else(|| Reach::new(user_id)))
}

pub async fn disconnect(tx: Tx, socket: &Socket) -> Result<()> {
    tx.delete(items::socket(&socket.connection_id));
    let Some(mut reach) = tx.get(items::reach(&socket.user_id)).await? else { return Ok(()) };
    reach.sockets.retain(|open| open.connection_id != socket.connection_id);
    tx.put(&reach)
}

/// A socket hears nothing more once its device is signed out.
pub async fn is_live(tx: &Tx, socket: &Socket) -> Result<bool> {
    let session = tx.peek(items::session(&socket.user_id, &socket.device_id)).await?;
    Ok(tx.now() < socket.expires_at && session.is_some_and(|session| session.session_id == socket.session_id))
}

/// Gives the count as it was. It creates nothing, since the account may just have been deleted.
pub async fn recount(app: &App, user_id: &Id, template_id: &str, change: fn(u32) -> u32) -> Result<u32> {
    app.commit(|tx| async move {
        let Some(mut reach) = tx.get(items::reach(user_id)).await? else { return Ok(0) };
        let before = reach.consents(template_id);
        reach.set_consents(template_id, change(before));
        tx.put(&reach)?;
        Ok(before)
    })
    .await
}
