//! Giving a repeated import its first answer, although its rows are by then no longer new.

use super::{Imported, files};
use crate::prelude::*;

/// An import commits many times, so its receipt comes last. The reply is large and can name customers, so it is
/// kept as a file, which the receipt names.
pub async fn once<T: Serialize>(
    call: &Call,
    import: impl Future<Output = Result<Imported<T>>>,
) -> Result<Reply<Imported<T>>> {
    if let Some(reply_id) = call.replay().await? {
        return first_reply(&call.app, &reply_id).await;
    }
    let reply = match import.await {
        Ok(reply) if reply.applied && call.idempotency_key()?.is_some() => Reply::of(reply)?,
        outcome => return Reply::of(outcome?),
    };
    let reply_id = &call.app.snapshot().new_id();
    keep_reply(&call.app, reply_id, reply).await?;
    first_reply(&call.app, &call.command(|_| async { Ok(reply_id.clone()) }).await?).await
}

pub async fn keep_reply<T: Serialize>(app: &App, reply_id: &Id, reply: T) -> Result<()> {
    files::write(app, &file_name(reply_id), &[reply]).await
}

pub async fn first_reply<T: serde::de::DeserializeOwned>(app: &App, reply_id: &Id) -> Result<T> {
    let reply = files::read_all(app, vec![file_name(reply_id)]).await?.pop();
    reply.ok_or_else(|| Error::fault("an import has no reply"))
}

fn file_name(reply_id: &Id) -> String {
    format!("{reply_id}-reply")
}
