use chrono::TimeDelta;
use nightdesk_domain::accounts::opening::ImportedPhone;
use nightdesk_domain::accounts::role::Scope;
use nightdesk_domain::registry::export::Export;
use nightdesk_domain::registry::member_import::{ImportedMember, MemberImport};
use nightdesk_domain::{Id, Timestamp};

use super::{FOR_GOOD, WITH_USER, in_each_scope, scoped};
use crate::{Index, Item, ItemKind, Key, List};

pub(super) const KINDS: &[ItemKind] =
    &[MemberImport::KIND, ImportedMember::KIND, ImportedPhone::KIND, Export::KIND];

pub fn member_import(import_id: &Id) -> Key<MemberImport> {
    Key::new(format!("IMPORT#{import_id}"), "IMPORT")
}

pub fn member_imports(scope: &Scope) -> List<MemberImport> {
    scoped("IMPORTS", Some(scope))
}

impl Item for MemberImport {
    const KIND: ItemKind =
        ItemKind::new("member_import", "IMPORT#id / IMPORT", "by venue, merchant or platform", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        member_import(&self.progress.import_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        in_each_scope("IMPORTS", Some(&self.scope()), &self.progress.import_id)
    }
}

pub fn imported_member(user_id: &Id, import_id: &Id) -> Key<ImportedMember> {
    Key::new(format!("USER#{user_id}"), format!("IMPORTED#{import_id}"))
}

/// In order of their lines.
pub fn imported_members(import_id: &Id) -> List<ImportedMember> {
    List::indexed(Index::List1, format!("IMPORTED#{import_id}"))
}

impl Item for ImportedMember {
    const KIND: ItemKind =
        ItemKind::new("imported_member", "USER#id / IMPORTED#import", "by import", WITH_USER);

    fn key(&self) -> Key<Self> {
        imported_member(&self.user_id, &self.import_id)
    }

    fn listed_in(&self) -> Vec<(List<Self>, String)> {
        vec![imported_members(&self.import_id).at(format!("{:08}#{}", self.line, self.user_id))]
    }
}

pub fn imported_phone(digest: &str) -> Key<ImportedPhone> {
    Key::new(format!("IMPORTED_PHONE#{digest}"), "IMPORTED_PHONE")
}

impl Item for ImportedPhone {
    const KIND: ItemKind =
        ItemKind::new("imported_phone", "IMPORTED_PHONE#digest / IMPORTED_PHONE", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        imported_phone(&self.digest)
    }
}

pub fn export(export_id: &Id) -> Key<Export> {
    Key::new(format!("EXPORT#{export_id}"), "EXPORT")
}

impl Item for Export {
    const KIND: ItemKind = ItemKind::new("export", "EXPORT#id / EXPORT", "", "7 days");

    fn key(&self) -> Key<Self> {
        export(&self.export_id)
    }

    fn keep_until(&self) -> Option<Timestamp> {
        Some(self.started_at + TimeDelta::days(7))
    }
}
