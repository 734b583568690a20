use nightdesk_domain::Id;
use nightdesk_domain::shipping::Parcels;

use super::WITH_USER;
use crate::{Item, ItemKind, Key};

pub(super) const KINDS: &[ItemKind] = &[Parcels::KIND];

pub fn parcels(user_id: &Id) -> Key<Parcels> {
    Key::new(format!("USER#{user_id}"), "PARCELS")
}

impl Item for Parcels {
    const KIND: ItemKind = ItemKind::new("parcels", "USER#id / PARCELS", "", WITH_USER);

    fn key(&self) -> Key<Self> {
        parcels(&self.user_id)
    }
}
