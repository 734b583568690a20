//! The routes of the WebSocket API.

mod connect;
mod disconnect;
mod ping;

use std::collections::BTreeMap;

use crate::prelude::*;

pub fn functions() -> Vec<Function> {
    vec![connect::function(), disconnect::function(), ping::function()]
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SocketEvent {
    request_context: Context,
    headers: Option<BTreeMap<String, String>>,
    query_string_parameters: Option<BTreeMap<String, String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Context {
    connection_id: String,
}

/// On `$connect`, anything but 200 refuses the handshake.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SocketReply {
    status_code: u16,
}

const ACCEPTED: SocketReply = SocketReply { status_code: 200 };
