use nightdesk_domain::accounts::audit_log::AuditRecord;
use nightdesk_domain::accounts::role::Scope;
use nightdesk_domain::cases::Case;
use nightdesk_domain::effects::Effect;
use nightdesk_domain::{Id, Timestamp};
use serde::{Deserialize, Serialize};

use super::{FOR_GOOD, in_each_scope, position, scoped, shard, shards};
use crate::{Item, ItemKind, Key, List, RawKey};

pub(super) const KINDS: &[ItemKind] = &[Effect::KIND, Receipt::KIND, Case::KIND, AuditRecord::KIND];

const EFFECT: &str = "EFFECT#";

pub fn effect(effect_id: &str) -> Key<Effect> {
    Key::new(format!("{EFFECT}{effect_id}"), "EFFECT")
}

pub fn effect_id_in(key: &RawKey) -> Option<&str> {
    key.pk.strip_prefix(EFFECT)
}

/// Effects that the stream has sent to the queue, by due time.
pub fn near_effects() -> Vec<List<Effect>> {
    shards("NEAR")
}

/// Effects that were too far off for the queue, by due time.
pub fn far_effects() -> Vec<List<Effect>> {
    shards("FAR")
}

impl Item for Effect {
    const KIND: ItemKind =
        ItemKind::new("effect", "EFFECT#action#subject / EFFECT", "by due time, sharded", "until done")
            .in_format(2);

    fn key(&self) -> Key<Self> {
        effect(&self.action.effect_id())
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![
            shard(if self.is_near() { "NEAR" } else { "FAR" }, &self.action.effect_id())
                .at(position(self.run_at)),
        ]
    }
}

/// The outcome of a command, stored in its transaction, so that a retry gets the same answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    /// A digest of the user, the route and the idempotency key.
    pub receipt_id: String,
    /// A keyed digest of the request's body.
    pub fingerprint: String,
    /// JSON. It refers to personal data and never holds any.
    pub outcome: String,
    pub expires_at: Timestamp,
}

pub fn receipt(receipt_id: &str) -> Key<Receipt> {
    Key::new(format!("RECEIPT#{receipt_id}"), "RECEIPT")
}

impl Item for Receipt {
    const KIND: ItemKind = ItemKind::new("receipt", "RECEIPT#digest / RECEIPT", "", "24 hours");

    fn key(&self) -> Key<Self> {
        receipt(&self.receipt_id)
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.expires_at)
    }
}

pub fn case(case_id: &Id) -> Key<Case> {
    Key::new(format!("CASE#{case_id}"), "CASE")
}

fn case_list(open: bool) -> &'static str {
    if open { "CASES#OPEN" } else { "CASES#RESOLVED" }
}

pub fn cases(scope: Option<&Scope>, open: bool) -> List<Case> {
    scoped(case_list(open), scope)
}

impl Item for Case {
    const KIND: ItemKind =
        ItemKind::new("case", "CASE#id / CASE", "open or resolved, by venue, merchant or platform", FOR_GOOD)
            .in_format(2);

    fn key(&self) -> Key<Self> {
        case(&self.case_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope(case_list(self.resolution.is_none()), self.scope.as_ref(), &position(self.opened_at))
    }
}

pub fn audit_log(scope: Option<&Scope>) -> List<AuditRecord> {
    scoped("AUDIT", scope)
}

impl Item for AuditRecord {
    const KIND: ItemKind =
        ItemKind::new("audit_record", "AUDIT#id / AUDIT", "by venue, merchant or platform", FOR_GOOD)
            .in_format(2);

    fn key(&self) -> Key<Self> {
        Key::new(format!("AUDIT#{}", self.record_id), "AUDIT")
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope("AUDIT", self.scope.as_ref(), &self.record_id)
    }
}
