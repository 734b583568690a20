use chrono::TimeDelta;
use nightdesk_domain::accounts::approval::Approval;
use nightdesk_domain::accounts::limits::DailyConcessions;
use nightdesk_domain::accounts::role::Scope;
use nightdesk_domain::venues::cleaning::CleaningRecord;
use nightdesk_domain::{Id, Timestamp};

use super::{WITH_USER, in_each_scope, position, scoped};
use crate::{Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] = &[DailyConcessions::KIND, Approval::KIND, CleaningRecord::KIND];

pub fn daily_concessions(staff_id: &Id, merchant_id: &Id) -> Key<DailyConcessions> {
    Key::new(format!("USER#{staff_id}"), format!("CONCESSIONS#{merchant_id}"))
}

impl Item for DailyConcessions {
    const KIND: ItemKind =
        ItemKind::new("daily_concessions", "USER#id / CONCESSIONS#merchant", "", WITH_USER);

    fn key(&self) -> Key<Self> {
        daily_concessions(&self.staff_id, &self.merchant_id)
    }
}

pub fn approval(approval_id: &Id) -> Key<Approval> {
    Key::new(format!("APPROVAL#{approval_id}"), "APPROVAL")
}

fn approval_list(decided: bool) -> &'static str {
    if decided { "APPROVALS#DECIDED" } else { "APPROVALS#WAITING" }
}

pub fn approvals(scope: Option<&Scope>, decided: bool) -> List<Approval> {
    scoped(approval_list(decided), scope)
}

impl Item for Approval {
    const KIND: ItemKind = ItemKind::new(
        "approval",
        "APPROVAL#id / APPROVAL",
        "waiting or decided, by venue, merchant or platform",
        "90 days",
    );

    fn key(&self) -> Key<Self> {
        approval(&self.approval_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope(approval_list(self.decision.is_some()), Some(&self.scope), &self.approval_id)
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.asked_at + Approval::KEPT_FOR)
    }
}

/// In order of time.
pub fn cleanings(venue_id: &Id) -> List<CleaningRecord> {
    List::under(format!("CLEANINGS#{venue_id}"), "CLEANED#")
}

impl Item for CleaningRecord {
    const KIND: ItemKind = ItemKind::new(
        "cleaning_record",
        "CLEANINGS#venue / CLEANED#time#resource#order",
        "by venue and time",
        "two years",
    );

    fn key(&self) -> Key<Self> {
        cleanings(&self.venue_id).key(format!("{}#{}#{}", position(self.at), self.resource_id, self.order_id))
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.at + TimeDelta::days(731))
    }
}
