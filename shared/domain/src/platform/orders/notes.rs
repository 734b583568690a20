//! What a customer has written about an order. It is one of their own items, so deleting the account deletes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::accounts::address::Address;
use crate::text::Note;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrderNotes {
    pub customer_id: Id,
    pub order_id: Id,
    /// Where goods are sent.
    pub address: Option<Address>,
    /// The reason for the latest claim, by shop or, for a job, by the order's own id.
    pub claims: BTreeMap<Id, Note>,
    /// Why they dispute a charge for damage.
    pub damage_objection: Option<Note>,
}

impl OrderNotes {
    pub fn new(customer_id: &Id, order_id: &Id) -> Self {
        Self {
            customer_id: customer_id.clone(),
            order_id: order_id.clone(),
            address: None,
            claims: BTreeMap::new(),
            damage_objection: None,
        }
    }
}
