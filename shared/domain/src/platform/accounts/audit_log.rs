//! The record of what staff did.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::role::Scope;
use crate::text::Note;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AuditRecord {
    pub record_id: Id,
    /// `None` for an action on the platform itself.
    pub scope: Option<Scope>,
    pub staff_id: Id,
    /// The route that was called.
    pub act: String,
    /// The venue, resource, order, case or user that it was done to.
    pub subject_id: Id,
    pub reason: Option<Note>,
    pub at: Timestamp,
}
