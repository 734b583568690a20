//! What a customer has written about an order. These are among their own items, and go with their account.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::address::Address;
use crate::role::Scope;
use crate::text::{Name, Note};
use crate::{Fen, Id, Instant, Text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrderNotes {
    pub customer_id: Id,
    pub order_id: Id,
    /// Where goods are sent.
    pub address: Option<Address>,
    /// The reason for the latest claim, by shop or, for a job, by the order's own id.
    pub claims: BTreeMap<Id, Note>,
}

impl OrderNotes {
    pub fn new(customer_id: &Id, order_id: &Id) -> Self {
        Self {
            customer_id: customer_id.clone(),
            order_id: order_id.clone(),
            address: None,
            claims: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Invoice {
    pub customer_id: Id,
    pub order_id: Id,
    pub shop_id: Option<Id>,
    /// Who issues it.
    pub scope: Scope,
    /// What the customer had paid, net, when it was last asked for or issued.
    pub amount_fen: Fen,
    pub title: Text<100>,
    pub tax_number: Option<Name>,
    pub email: Option<Text<100>>,
    pub asked_at: Instant,
    /// Set once staff have issued it.
    pub number: Option<Name>,
}
