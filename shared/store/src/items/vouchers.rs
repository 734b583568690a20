use nightdesk_domain::Id;
use nightdesk_domain::money::voucher_source::{Receivables, VoucherSource};
use nightdesk_domain::vouchers::{Deal, OwnCode, PlatformToken, Redemption, VoucherLock, VoucherShop};

use super::{FOR_GOOD, position};
use crate::{Index, Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[
    VoucherShop::KIND,
    PlatformToken::KIND,
    Deal::KIND,
    OwnCode::KIND,
    Redemption::KIND,
    VoucherLock::KIND,
    Receivables::KIND,
];

pub fn voucher_shop(venue_id: &Id, source: VoucherSource) -> Key<VoucherShop> {
    Key::new(format!("VOUCHERS#{venue_id}"), format!("SHOP#{source}"))
}

impl Item for VoucherShop {
    const KIND: ItemKind =
        ItemKind::new("voucher_shop", "VOUCHERS#venue / SHOP#platform", "", "until disconnected");

    fn key(&self) -> Key<Self> {
        voucher_shop(&self.venue_id, self.source)
    }
}

pub fn platform_token(token_id: &str) -> Key<PlatformToken> {
    Key::new(format!("PLATFORM_TOKEN#{token_id}"), "TOKEN")
}

impl Item for PlatformToken {
    const KIND: ItemKind =
        ItemKind::new("platform_token", "PLATFORM_TOKEN#id / TOKEN", "", "while a shop uses it");

    fn key(&self) -> Key<Self> {
        platform_token(&self.token_id)
    }
}

pub fn deals(venue_id: &Id) -> List<Deal> {
    List::under(format!("VOUCHERS#{venue_id}"), "DEAL#")
}

pub fn deal(venue_id: &Id, deal_id: &Id) -> Key<Deal> {
    deals(venue_id).key(deal_id)
}

impl Item for Deal {
    const KIND: ItemKind = ItemKind::new("deal", "VOUCHERS#venue / DEAL#id", "by venue", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        deal(&self.venue_id, &self.deal_id)
    }
}

pub fn own_code(digest: &str) -> Key<OwnCode> {
    Key::new(format!("VOUCHER#{digest}"), "CODE")
}

impl Item for OwnCode {
    const KIND: ItemKind = ItemKind::new("own_code", "VOUCHER#digest / CODE", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        own_code(&self.digest)
    }
}

pub fn voucher_lock(digest: &str) -> Key<VoucherLock> {
    Key::new(format!("VOUCHER#{digest}"), "LOCK")
}

impl Item for VoucherLock {
    const KIND: ItemKind = ItemKind::new("voucher_lock", "VOUCHER#digest / LOCK", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        voucher_lock(&self.digest)
    }
}

pub fn redemption(redemption_id: &Id) -> Key<Redemption> {
    Key::new(format!("REDEMPTION#{redemption_id}"), "REDEMPTION")
}

/// In order of when they began.
pub fn redemptions(venue_id: &Id) -> List<Redemption> {
    List::indexed(Index::List1, format!("REDEMPTIONS#{venue_id}"))
}

impl Item for Redemption {
    const KIND: ItemKind =
        ItemKind::new("redemption", "REDEMPTION#id / REDEMPTION", "by venue and time", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        redemption(&self.redemption_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![redemptions(&self.deal.venue_id).at(format!(
            "{}#{}",
            position(self.created_at),
            self.redemption_id
        ))]
    }
}

pub fn receivables(venue_id: &Id) -> Key<Receivables> {
    Key::new(format!("VOUCHERS#{venue_id}"), "RECEIVABLES")
}

impl Item for Receivables {
    const KIND: ItemKind = ItemKind::new("receivables", "VOUCHERS#venue / RECEIVABLES", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        receivables(&self.venue_id)
    }
}
