//! Friendships and blocks between two users.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Friendship {
    RequestSent,
    RequestReceived,
    Friends,
}

/// One user's side of a relation. It is always written together with its [`Relation::mirror`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relation {
    pub user_id: Id,
    pub other_id: Id,
    pub friendship: Option<Friendship>,
    pub blocks: bool,
    pub is_blocked: bool,
}

impl Relation {
    pub fn none(user_id: &Id, other_id: &Id) -> Self {
        Self {
            user_id: user_id.clone(),
            other_id: other_id.clone(),
            friendship: None,
            blocks: false,
            is_blocked: false,
        }
    }

    pub fn mirror(&self) -> Self {
        let turn = |friendship| match friendship {
            Friendship::RequestSent => Friendship::RequestReceived,
            Friendship::RequestReceived => Friendship::RequestSent,
            Friendship::Friends => Friendship::Friends,
        };
        Self {
            friendship: self.friendship.map(turn),
            blocks: self.is_blocked,
            is_blocked: self.blocks,
            ..Self::none(&self.other_id, &self.user_id)
        }
    }

    pub fn is_empty(&self) -> bool {
        self.friendship.is_none() && !self.hides()
    }

    /// Whoever set it, a block hides each from the other.
    pub fn hides(&self) -> bool {
        self.blocks || self.is_blocked
    }

    /// Asking someone who has asked you is accepting.
    pub fn ask(&mut self) {
        self.friendship = Some(match self.friendship {
            None | Some(Friendship::RequestSent) => Friendship::RequestSent,
            Some(_) => Friendship::Friends,
        });
    }

    pub fn block(&mut self) {
        (self.blocks, self.friendship) = (true, None);
    }
}
