//! A classic device shadow: a request goes in and the messages that answer it come out.

mod tree;

use nightdesk_gateways::devices::mqtt::Shadow;
use serde_json::{Value, json};

use tree::Tree;

const MAX_STATE_BYTES: usize = 8 * 1024;
const MAX_CLIENT_TOKEN_BYTES: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Operation {
    Get,
    Update,
    Delete,
}

impl Operation {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Get, Self::Update, Self::Delete].into_iter().find(|operation| operation.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Get => "get",
            Self::Update => "update",
            Self::Delete => "delete",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rejection {
    code: u16,
    pub message: &'static str,
}

impl Rejection {
    pub const VERSION_CONFLICT: Self = Self { code: 409, message: "Version conflict" };
    const NOT_FOUND: Self = Self { code: 404, message: "The thing has no shadow" };
    const TOO_LARGE: Self = Self { code: 413, message: "The state would exceed 8 KB" };

    fn malformed(message: &'static str) -> Self {
        Self { code: 400, message }
    }
}

pub(super) struct Answer {
    pub outcome: Result<(), Rejection>,
    /// Each with the end of its topic, such as `update/delta`.
    pub messages: Vec<(String, Value)>,
}

/// Documents, each with the last level of its topic.
type Replies = Vec<(&'static str, Value)>;

#[derive(Default)]
pub(super) struct ThingShadow {
    /// Outlives a delete, so that a device never sees it fall.
    version: u64,
    state: Option<Tree>,
}

impl ThingShadow {
    pub fn summary(&self) -> Option<Shadow> {
        let desired_revision = self.state.as_ref()?.values()["desired"]["revision"].as_u64().unwrap_or(0);
        Some(Shadow { version: self.version, desired_revision })
    }

    pub fn serve(&mut self, operation: Operation, payload: &[u8], now: i64) -> Answer {
        let request = parse(payload);
        let client_token = request.as_ref().ok().and_then(|request| request.get("clientToken")).cloned();
        let replies = request.and_then(|request| match operation {
            Operation::Get => self.get(),
            Operation::Update => self.update(&request, now),
            Operation::Delete => self.delete(),
        });
        let outcome = replies.as_ref().map(drop).map_err(|rejection| *rejection);
        let replies = replies.unwrap_or_else(|Rejection { code, message }| {
            vec![("rejected", json!({"code": code, "message": message}))]
        });
        let address = |(level, mut document): (&str, Value)| {
            document["timestamp"] = now.into();
            if let Some(token) = &client_token {
                document["clientToken"] = token.clone();
            }
            (format!("{}/{level}", operation.name()), document)
        };
        Answer { outcome, messages: replies.into_iter().map(address).collect() }
    }

    fn get(&self) -> Result<Replies, Rejection> {
        let state = self.state.as_ref().ok_or(Rejection::NOT_FOUND)?;
        let mut document = self.document(state);
        if let Some(delta) = delta(state) {
            document["state"]["delta"] = delta.values();
        }
        Ok(vec![("accepted", document)])
    }

    fn update(&mut self, request: &Value, now: i64) -> Result<Replies, Rejection> {
        let patch = Tree::new(checked_state(request)?, now);
        if let Some(version) = request.get("version")
            && version.as_u64().ok_or(Rejection::malformed("The version must be a whole number"))?
                != self.version
        {
            return Err(Rejection::VERSION_CONFLICT);
        }
        let mut state = self.state.clone().unwrap_or_default();
        state.merge(&patch);
        if state.values().to_string().len() > MAX_STATE_BYTES {
            return Err(Rejection::TOO_LARGE);
        }

        let previous = self.state.as_ref().map(|previous| self.document(previous));
        self.version += 1;
        let mut replies = vec![("accepted", self.document(&patch))];
        replies.extend(delta(&state).map(|delta| ("delta", self.document(&delta))));
        replies.push(("documents", json!({"previous": previous, "current": self.document(&state)})));
        self.state = Some(state);
        Ok(replies)
    }

    fn delete(&mut self) -> Result<Replies, Rejection> {
        self.state.take().ok_or(Rejection::NOT_FOUND)?;
        Ok(vec![("accepted", json!({"version": self.version}))])
    }

    fn document(&self, state: &Tree) -> Value {
        json!({"state": state.values(), "metadata": state.timestamps(), "version": self.version})
    }
}

fn delta(state: &Tree) -> Option<Tree> {
    state.field("desired")?.differing_from(state.field("reported"))
}

fn parse(payload: &[u8]) -> Result<Value, Rejection> {
    if payload.is_empty() {
        return Ok(json!({}));
    }
    let request: Value = serde_json::from_slice(payload).map_err(|_| Rejection::malformed("Invalid JSON"))?;
    let is_token = |token: &Value| token.as_str().is_some_and(|text| text.len() <= MAX_CLIENT_TOKEN_BYTES);
    if !request.get("clientToken").is_none_or(is_token) {
        return Err(Rejection::malformed("The clientToken must be text of at most 64 bytes"));
    }
    Ok(request)
}

fn checked_state(request: &Value) -> Result<&Value, Rejection> {
    let is_section = |(name, section): (&String, &Value)| {
        matches!(name.as_str(), "desired" | "reported") && (section.is_object() || section.is_null())
    };
    match &request["state"] {
        state @ Value::Object(sections) if sections.iter().all(is_section) => Ok(state),
        _ => Err(Rejection::malformed("The state must hold only the objects desired and reported")),
    }
}

#[cfg(test)]
mod tests;
