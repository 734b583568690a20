//! Who is connected, and which messages each has yet to acknowledge.

use std::collections::{HashMap, HashSet};

use rmqtt::types::Id;
use tokio::sync::watch;
use uuid::Uuid;

#[derive(Default)]
pub(super) struct Connections(watch::Sender<HashMap<String, Client>>);

#[derive(Default)]
struct Client {
    next_version: u64,
    /// Two for a moment, when a new connection evicts an older one.
    open: Vec<Connection>,
}

pub(super) struct Connection {
    id: Id,
    /// Shared by the two presence events of a connection, and higher for the client's next.
    pub version: u64,
    pub session_identifier: Uuid,
    unacknowledged: HashSet<String>,
}

impl Connections {
    /// `announce` runs before any waiter can see the change, here and in `close`.
    pub fn open(&self, id: &Id, announce: impl FnOnce(&Connection)) {
        self.0.send_modify(|clients| {
            let client = clients.entry(id.client_id.to_string()).or_default();
            let connection = Connection {
                id: id.clone(),
                version: client.next_version,
                session_identifier: Uuid::new_v4(),
                unacknowledged: HashSet::new(),
            };
            announce(&connection);
            client.next_version += 1;
            client.open.push(connection);
        });
    }

    pub fn close(&self, id: &Id, announce: impl FnOnce(&Connection)) {
        self.modify(&id.client_id, |open| {
            if let Some(index) = open.iter().position(|connection| connection.id == *id) {
                announce(&open.remove(index));
            }
        });
    }

    pub fn expect_acknowledgement(&self, client_id: &str, message_id: &str) {
        self.modify(client_id, |open| {
            if let Some(newest) = open.last_mut() {
                newest.unacknowledged.insert(message_id.to_owned());
            }
        });
    }

    pub fn stop_expecting(&self, client_id: &str, message_id: &str) {
        self.modify(client_id, |open| {
            for connection in open {
                connection.unacknowledged.remove(message_id);
            }
        });
    }

    pub async fn acknowledged_by(&self, chosen: impl Fn(&str) -> bool) {
        let is_behind = |client: &Client| client.open.iter().any(|open| !open.unacknowledged.is_empty());
        self.until(|clients| !clients.iter().any(|(id, client)| is_behind(client) && chosen(id))).await;
    }

    pub async fn departure_of(&self, client_id: &str) {
        self.until(|clients| clients.get(client_id).is_none_or(|client| client.open.is_empty())).await;
    }

    fn modify(&self, client_id: &str, change: impl FnOnce(&mut Vec<Connection>)) {
        self.0.send_modify(|clients| {
            if let Some(client) = clients.get_mut(client_id) {
                change(&mut client.open);
            }
        });
    }

    async fn until(&self, condition: impl FnMut(&HashMap<String, Client>) -> bool) {
        drop(self.0.subscribe().wait_for(condition).await.expect("`self` holds the sender"));
    }
}
