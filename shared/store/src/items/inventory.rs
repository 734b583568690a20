use nightdesk_domain::inventory::stock::{Counted, MoveCause, Stock, StockMove};

use super::{FOR_GOOD, scoped};
use crate::{Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[Stock::KIND, StockMove::KIND];

pub fn stock(subject: &Counted) -> Key<Stock> {
    Key::new(format!("STOCK#{}", subject.label()), "STOCK")
}

/// Those that can still be sold from.
pub fn stocks() -> List<Stock> {
    scoped("STOCKS", None)
}

impl Item for Stock {
    const KIND: ItemKind =
        ItemKind::new("stock", "STOCK#kind#subject / STOCK", "those that are open", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        stock(&self.subject)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        Vec::from_iter((!self.is_closed).then(|| stocks().at(self.subject.label())))
    }
}

/// In order of time.
pub fn stock_moves(subject: &Counted) -> List<StockMove> {
    List::under(format!("STOCK#{}", subject.label()), "MOVE#")
}

/// In order of time.
pub fn stock_repairs() -> List<StockMove> {
    scoped("REPAIRS", None)
}

impl Item for StockMove {
    const KIND: ItemKind =
        ItemKind::new("stock_move", "STOCK#kind#subject / MOVE#id", "by stock; all repairs", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        stock_moves(&self.subject).key(&self.move_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        Vec::from_iter((self.cause == MoveCause::Repaired).then(|| stock_repairs().at(&self.move_id)))
    }
}
