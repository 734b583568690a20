//! Where a venue's drinks and snacks come from, and how they reach a room.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Id, Refusal, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Handover {
    /// Customers help themselves once they have paid.
    Shelf,
    /// A lock opens on payment.
    Cabinet,
    /// Staff bring them.
    Staff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DrinkService {
    /// One of the merchant's shops, whose stock they come out of.
    pub shop_id: Id,
    pub handover: Handover,
}

impl DrinkService {
    pub fn check_cabinet(&self, cabinet_id: Option<&Id>) -> Result<(), Refusal> {
        if self.handover != Handover::Cabinet || cabinet_id.is_some() {
            return Ok(());
        }
        let cause = phrase!("add the cabinet's lock to the venue first", "请先在设备中添加饮料柜的锁");
        Err(Refusal::invalid("drinks.handover", cause))
    }
}
