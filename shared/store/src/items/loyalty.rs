use nightdesk_domain::accounts::role::Scope;
use nightdesk_domain::cases::complaint::Complaint;
use nightdesk_domain::loyalty::{AffiliateLink, Browsing, PointMove, Points};
use nightdesk_domain::registry::retained::RetainedIdentity;
use nightdesk_domain::{Id, Timestamp};

use super::{WITH_USER, in_each_scope, scoped};
use crate::{Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[
    Points::KIND,
    PointMove::KIND,
    Browsing::KIND,
    Complaint::KIND,
    AffiliateLink::KIND,
    RetainedIdentity::KIND,
];

pub fn points(user_id: &Id) -> Key<Points> {
    Key::new(format!("USER#{user_id}"), "POINTS")
}

impl Item for Points {
    const KIND: ItemKind = ItemKind::new("points", "USER#id / POINTS", "", WITH_USER).in_format(2);

    fn key(&self) -> Key<Self> {
        points(&self.user_id)
    }
}

/// In order of time.
pub fn point_moves(user_id: &Id) -> List<PointMove> {
    List::under(format!("USER#{user_id}"), "POINT_MOVE#")
}

impl Item for PointMove {
    const KIND: ItemKind =
        ItemKind::new("point_move", "USER#id / POINT_MOVE#id", "by user", WITH_USER).in_format(2);

    fn key(&self) -> Key<Self> {
        point_moves(&self.user_id).key(&self.move_id)
    }
}

pub fn browsing(user_id: &Id) -> Key<Browsing> {
    Key::new(format!("USER#{user_id}"), "BROWSING")
}

impl Item for Browsing {
    const KIND: ItemKind = ItemKind::new("browsing", "USER#id / BROWSING", "", "until cleared");

    fn key(&self) -> Key<Self> {
        browsing(&self.user_id)
    }
}

pub fn complaints_of(user_id: &Id) -> List<Complaint> {
    List::under(format!("USER#{user_id}"), "COMPLAINT#")
}

pub fn complaint(user_id: &Id, complaint_id: &Id) -> Key<Complaint> {
    complaints_of(user_id).key(complaint_id)
}

fn complaint_list(are_reports: bool, are_answered: bool) -> String {
    let kind = if are_reports { "REPORTS" } else { "COMPLAINTS" };
    format!("{kind}#{}", if are_answered { "ANSWERED" } else { "WAITING" })
}

/// In order of time.
pub fn complaints(scope: Option<&Scope>, are_reports: bool, are_answered: bool) -> List<Complaint> {
    scoped(&complaint_list(are_reports, are_answered), scope)
}

impl Item for Complaint {
    const KIND: ItemKind = ItemKind::new(
        "complaint",
        "USER#id / COMPLAINT#id",
        "by user; waiting or answered, by venue, merchant or platform",
        WITH_USER,
    );

    fn key(&self) -> Key<Self> {
        complaint(&self.user_id, &self.complaint_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope(
            &complaint_list(self.is_report(), self.reply.is_some()),
            self.scope.as_ref(),
            &self.complaint_id,
        )
    }
}

pub fn affiliate_link(link_id: &Id) -> Key<AffiliateLink> {
    Key::new(format!("AFFILIATE#{link_id}"), "LINK")
}

/// In order of rank.
pub fn affiliate_links() -> List<AffiliateLink> {
    scoped("AFFILIATES", None)
}

impl Item for AffiliateLink {
    const KIND: ItemKind =
        ItemKind::new("affiliate_link", "AFFILIATE#id / LINK", "all, by rank", "until removed");

    fn key(&self) -> Key<Self> {
        affiliate_link(&self.link_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![affiliate_links().at(format!("{:04}#{}", self.rank, self.link_id))]
    }
}

pub fn retained_identity(identity_digest: &str) -> Key<RetainedIdentity> {
    Key::new(format!("TRACE#{identity_digest}"), "TRACE")
}

impl Item for RetainedIdentity {
    const KIND: ItemKind = ItemKind::new(
        "trace",
        "TRACE#digest / TRACE",
        "",
        "until its identity signs in, or `once_only_days`",
    );

    fn key(&self) -> Key<Self> {
        retained_identity(&self.digest)
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.expires_at)
    }
}
