use nightdesk_domain::Id;
use nightdesk_domain::lifecycle::snake_case;
use nightdesk_domain::stock::{Stock, StockKind};

use super::FOR_GOOD;
use crate::{Item, ItemKind, Key};

pub(super) const KINDS: &[ItemKind] = &[Stock::KIND];

pub fn stock(kind: StockKind, subject_id: &Id) -> Key<Stock> {
    Key::new(format!("STOCK#{}#{subject_id}", snake_case(kind)), "STOCK")
}

impl Item for Stock {
    const KIND: ItemKind = ItemKind::new("stock", "STOCK#kind#subject / STOCK", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        stock(self.kind, &self.subject_id)
    }
}
