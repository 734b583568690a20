//! A customer whom a merchant will not serve.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Note;
use crate::{Id, Timestamp};

/// Lists the ban for staff. Sales go by the customer's account, which they read anyway.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Ban {
    pub user_id: Id,
    pub merchant_id: Id,
    /// Null for a ban that came from the person's earlier account.
    pub reason: Option<Note>,
    pub since: Timestamp,
}
