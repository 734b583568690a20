use nightdesk_domain::Id;
use nightdesk_domain::accounts::ban::Ban;
use nightdesk_domain::accounts::membership::{Membership, MembershipBackfill};

use super::{FOR_GOOD, WITH_USER, position};
use crate::{Index, Item, ItemKind, Key, List, Span};

pub(super) const KINDS: &[ItemKind] = &[Membership::KIND, MembershipBackfill::KIND, Ban::KIND];

/// Sorts after every name.
const NAMELESS: char = '\u{10fffd}';

pub fn memberships_of(user_id: &Id) -> List<Membership> {
    List::under(format!("USER#{user_id}"), "MEMBERSHIP#")
}

pub fn membership(user_id: &Id, merchant_id: &Id) -> Key<Membership> {
    memberships_of(user_id).key(merchant_id)
}

/// In order of name.
pub fn members(merchant_id: &Id) -> List<Membership> {
    List::indexed(Index::List1, format!("MEMBERS#NAME#{merchant_id}"))
}

/// In order of the last four digits. A page's cursor shows its position, so that must not hold the whole number.
fn members_by_phone(merchant_id: &Id) -> List<Membership> {
    List::indexed(Index::List2, format!("MEMBERS#PHONE#{merchant_id}"))
}

/// Those whose phone ends with `typed`, if it is four digits, and otherwise those whose name begins with it.
pub fn members_matching(merchant_id: &Id, typed: &str) -> (List<Membership>, Span) {
    let is_ending = typed.len() == 4 && typed.bytes().all(|byte| byte.is_ascii_digit());
    let start = typed.to_lowercase();
    (
        if is_ending { members_by_phone(merchant_id) } else { members(merchant_id) },
        Span::between(&start, &start),
    )
}

impl Item for Membership {
    const KIND: ItemKind = ItemKind::new(
        "membership",
        "USER#id / MEMBERSHIP#merchant",
        "by merchant, and name or phone",
        WITH_USER,
    );

    fn key(&self) -> Key<Self> {
        membership(&self.user_id, &self.merchant_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        let name = self.name.as_ref().map_or(NAMELESS.to_string(), |name| name.to_lowercase());
        let by_phone = self.phone.iter().map(|phone| {
            members_by_phone(&self.merchant_id).at(format!("{} {}", phone.ending(), self.user_id))
        });
        by_phone.chain([members(&self.merchant_id).at(format!("{name} {}", self.user_id))]).collect()
    }
}

pub fn membership_backfill() -> Key<MembershipBackfill> {
    Key::new("PLATFORM", "MEMBERSHIP_BACKFILL")
}

impl Item for MembershipBackfill {
    const KIND: ItemKind =
        ItemKind::new("membership_backfill", "PLATFORM / MEMBERSHIP_BACKFILL", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        membership_backfill()
    }
}

pub fn ban(user_id: &Id, merchant_id: &Id) -> Key<Ban> {
    Key::new(format!("USER#{user_id}"), format!("BAN#{merchant_id}"))
}

/// In order of time.
pub fn bans(merchant_id: &Id) -> List<Ban> {
    List::indexed(Index::List2, format!("BANS#{merchant_id}"))
}

impl Item for Ban {
    const KIND: ItemKind = ItemKind::new("ban", "USER#id / BAN#merchant", "by merchant", "until lifted");

    fn key(&self) -> Key<Self> {
        ban(&self.user_id, &self.merchant_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![bans(&self.merchant_id).at(position(self.since))]
    }
}
