use chrono::TimeDelta;
use nightdesk_domain::cards::CardProduct;
use nightdesk_domain::classes::entrance::GymEntry;
use nightdesk_domain::{Id, Timestamp};

use super::{FOR_GOOD, position};
use crate::{Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[CardProduct::KIND, GymEntry::KIND];

pub fn card_products(merchant_id: &Id) -> List<CardProduct> {
    List::under(format!("MERCHANT#{merchant_id}"), "CARD#")
}

pub fn card_product(merchant_id: &Id, product_id: &Id) -> Key<CardProduct> {
    card_products(merchant_id).key(product_id)
}

impl Item for CardProduct {
    const KIND: ItemKind = ItemKind::new("card_product", "MERCHANT#id / CARD#id", "by merchant", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        card_product(&self.merchant_id, &self.product_id)
    }
}

/// In order of time.
pub fn gym_entries(venue_id: &Id) -> List<GymEntry> {
    List::under(format!("ENTRIES#{venue_id}"), "ENTERED#")
}

impl Item for GymEntry {
    const KIND: ItemKind =
        ItemKind::new("gym_entry", "ENTRIES#venue / ENTERED#time#command", "by venue and time", "a year");

    fn key(&self) -> Key<Self> {
        gym_entries(&self.venue_id).key(format!("{}#{}", position(self.at), self.command_id))
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.at + TimeDelta::days(366))
    }
}
