//! Merchants, and applying to become one.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::review::Review;
use crate::text::{Name, Note, Phone};
use crate::{Id, Reason, Refusal, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Merchant {
    pub merchant_id: Id,
    pub name: Name,
    /// In the mall, in place of each category's.
    pub commission: Option<Decimal>,
    #[serde(default)]
    pub collection: Collection,
    /// Its own account at WeChat Pay, once WeChat has opened it.
    pub sub_merchant_id: Option<String>,
}

/// Whose account a merchant's customers pay into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Collection {
    /// The operator's. This is lawful only for a merchant that the operator owns.
    #[default]
    Direct,
    /// Its own. It cannot sell until it has one.
    OwnAccount,
}

impl Merchant {
    pub fn new(merchant_id: Id, name: Name, collection: Collection) -> Self {
        Self { merchant_id, name, commission: None, collection, sub_merchant_id: None }
    }

    pub fn is_independent(&self) -> bool {
        self.collection == Collection::OwnAccount
    }

    pub fn require_ready_to_sell(&self) -> Result<(), Refusal> {
        let name = &self.name;
        if self.is_independent() && self.sub_merchant_id.is_none() {
            return Err(Reason::MerchantNotReady.saying(phrase!(
                "{name} cannot sell until WeChat Pay has opened its account.",
                "{name} 尚未开通微信收款账户，暂时无法下单。"
            )));
        }
        Ok(())
    }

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
