//! Merchants, and applying to become one.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::review::Review;
use crate::Id;
use crate::text::{Name, Note, Phone};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Merchant {
    pub merchant_id: Id,
    pub name: Name,
    /// In the mall, in place of each category's.
    pub commission: Option<Decimal>,
}

impl Merchant {
    /// All that the platform's own shops earn is the platform's.
    pub fn commission_or(&self, usual: Decimal) -> Decimal {
        self.commission.unwrap_or(if self.merchant_id == Self::platform_id() { Decimal::ONE } else { usual })
    }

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
