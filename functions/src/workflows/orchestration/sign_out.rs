//! Signing devices out.

use nightdesk_domain::home_services::Worker;

use crate::prelude::*;

/// Signs a device out. A worker also goes offline, since that device may be the one that would hear of a job.
pub async fn end(tx: &Tx, user_id: &Id, device_id: &Id) -> Result<()> {
    tx.delete(items::session(user_id, device_id));
    match tx.peek(items::worker(user_id)).await? {
        Some(worker) => tx.put(&Worker { position: None, ..worker }),
        None => Ok(()),
    }
}

/// Signs out as many devices as fit in a transaction, and returns whether there may be more.
pub async fn end_some(tx: Tx, app: &App, user_id: &Id, spared: Option<&Id>) -> Result<bool> {
    let page = app.store.page(&items::sessions(user_id), &Span::first(50)).await?;
    for session in page.items.iter().filter(|session| Some(&session.device_id) != spared) {
        end(&tx, user_id, &session.device_id).await?;
    }
    Ok(page.next.is_some())
}

pub async fn end_the_rest(app: &App, user_id: &Id, spared: Option<&Id>) -> Result<()> {
    while app.commit(|tx| end_some(tx, app, user_id, spared)).await? {}
    Ok(())
}
