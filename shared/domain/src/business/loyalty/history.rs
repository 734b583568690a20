//! What a customer has looked at.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::language::Label;
use crate::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "of", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "Sight")]
pub enum ViewedItem {
    Venue { venue_id: Id },
    Service { category: Id },
    Shop { shop_id: Id },
    Product { shop_id: Id, variant_id: Id },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Viewed {
    #[serde(rename = "sight")]
    pub viewed_item: ViewedItem,
    pub name: Label,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Browsing {
    pub user_id: Id,
    /// Newest first.
    pub viewed: Vec<Viewed>,
}

impl Browsing {
    const REMEMBERED: usize = 50;

    pub fn add(&mut self, viewed: Viewed) {
        self.viewed.retain(|earlier| earlier.viewed_item != viewed.viewed_item);
        self.viewed.insert(0, viewed);
        self.viewed.truncate(Self::REMEMBERED);
    }
}
