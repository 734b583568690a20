//! Chat between customers and a venue's staff.

use chrono::TimeDelta;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::accounts::role::Scope;
use crate::text::Note;
use crate::{Id, Timestamp};

/// One customer's conversation with one venue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Thread {
    pub user_id: Id,
    pub venue_id: Id,
    pub scope: Scope,
    pub last_post_at: Timestamp,
    /// Whether the customer wrote last.
    pub awaits_answer: bool,
    pub posts: u32,
}

impl Thread {
    /// How long a post is kept, and a thread after its last.
    pub const KEPT: TimeDelta = TimeDelta::days(366);

    pub fn new(user_id: &Id, venue_id: &Id, scope: Scope, now: Timestamp) -> Self {
        let user_id = user_id.clone();
        let venue_id = venue_id.clone();
        Self { user_id, venue_id, scope, last_post_at: now, awaits_answer: false, posts: 0 }
    }

    pub fn add(&mut self, author: Author, text: Note, now: Timestamp) -> Post {
        self.posts += 1;
        self.last_post_at = now;
        self.awaits_answer = author == Author::Customer;
        let user_id = self.user_id.clone();
        let venue_id = self.venue_id.clone();
        Post { user_id, venue_id, number: self.posts, author, text, at: now }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Customer,
    Staff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Post {
    /// The customer whose thread it is in.
    pub user_id: Id,
    pub venue_id: Id,
    pub number: u32,
    pub author: Author,
    pub text: Note,
    pub at: Timestamp,
}
