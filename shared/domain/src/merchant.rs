//! Merchants, and applying to become one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Id;
use crate::review::Review;
use crate::text::{Name, Note};
use crate::user::Phone;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Merchant {
    pub merchant_id: Id,
    pub name: Name,
}

impl Merchant {
    /// The platform's own merchant. It has the orders that are no other merchant's, or not yet.
    pub fn platform_id() -> Id {
        Id::new("platform")
    }
}

/// A user has one. It holds their details, so it is among their own items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MerchantApplication {
    pub user_id: Id,
    pub name: Name,
    pub contact_name: Name,
    pub contact_phone: Phone,
    /// The unified social credit code on the business licence.
    pub licence_number: Name,
    pub about: Option<Note>,
    pub review: Review,
    /// Set once it is approved.
    pub merchant_id: Option<Id>,
}
