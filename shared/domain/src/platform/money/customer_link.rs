//! Whose customer someone is. It is what lets staff see a customer's name.

use serde::{Deserialize, Serialize};

use super::ledger::Entry;
use crate::accounts::role::Scope;
use crate::{Id, Timestamp};

/// Marks a user as a customer of a venue or merchant, so that its staff may see the user's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CustomerLink {
    pub user_id: Id,
    pub scope: Scope,
    /// It is renewed at most once a day.
    pub last_at: Timestamp,
}

impl CustomerLink {
    /// One for the entry's merchant, and one for its venue. Staff can give anyone a balance, so only orders count.
    pub fn in_entry(entry: &Entry) -> Vec<Self> {
        if entry.is_apart() {
            return Vec::new();
        }
        let venue = entry.venue_id.as_ref().map(|venue_id| Scope::venue(&entry.merchant_id, venue_id));
        let scopes = venue.into_iter().chain([Scope::merchant(&entry.merchant_id)]);
        scopes
            .filter_map(|scope| Some(Self { user_id: entry.customer_id.clone()?, scope, last_at: entry.at }))
            .collect()
    }
}
