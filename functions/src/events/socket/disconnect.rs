use super::{ACCEPTED, SocketEvent, SocketReply};
use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::workflows::messaging::push_targets;

pub fn function() -> Function {
    let trigger = Trigger::Socket { route_key: "$disconnect" };
    let capabilities = [Capability::ReadTable, Capability::WriteTable];
    Function::on_event(
        "socket-disconnect",
        "Forgets a WebSocket that has closed",
        trigger,
        &capabilities,
        handle,
    )
}

async fn handle(app: App, event: SocketEvent) -> Result<SocketReply> {
    if let Some(socket) = app.store.get(items::socket(&event.request_context.connection_id)).await? {
        app.commit(|tx| push_targets::disconnect(tx, &socket)).await?;
    }
    Ok(ACCEPTED)
}
