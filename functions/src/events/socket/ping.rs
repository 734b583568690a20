use nightdesk_gateways::push::PushError;

use super::{ACCEPTED, SocketEvent, SocketReply};
use crate::prelude::*;
use crate::runtime::declaration::Trigger;
use crate::workflows::messaging::push_targets;

pub fn function() -> Function {
    let trigger = Trigger::Socket { route_key: "ping" };
    let capabilities = [Capability::ReadTable, Capability::Sockets];
    Function::on_event(
        "socket-ping",
        "Tells a WebSocket whether it still gets messages",
        trigger,
        &capabilities,
        handle,
    )
}

async fn handle(app: App, event: SocketEvent) -> Result<SocketReply> {
    let tx = app.snapshot();
    let connection_id = &event.request_context.connection_id;
    let frame = match tx.peek(items::socket(connection_id)).await? {
        Some(socket) if push_targets::is_live(&tx, &socket).await? => r#"{"type":"pong"}"#,
        _ => r#"{"type":"reconnect"}"#,
    };
    match app.sockets()?.post(connection_id, frame).await {
        Ok(()) | Err(PushError::Unreachable) => Ok(ACCEPTED),
        Err(error) => Err(unavailable(error)),
    }
}
