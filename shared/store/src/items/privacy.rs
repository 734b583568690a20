use nightdesk_domain::Id;
use nightdesk_domain::accounts::consent::{Agreement, Consent};
use nightdesk_domain::registry::privacy::PrivacySettings;

use super::{FOR_GOOD, WITH_USER};
use crate::{Item, ItemKind, Key};

pub(super) const KINDS: &[ItemKind] = &[PrivacySettings::KIND, Agreement::KIND, Consent::KIND];

pub fn privacy_settings() -> Key<PrivacySettings> {
    Key::new("PLATFORM", "PRIVACY")
}

impl Item for PrivacySettings {
    const KIND: ItemKind = ItemKind::new("privacy_settings", "PLATFORM / PRIVACY", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        privacy_settings()
    }
}

pub fn agreement(version: &Id) -> Key<Agreement> {
    Key::new(format!("AGREEMENT#{version}"), "AGREEMENT")
}

impl Item for Agreement {
    const KIND: ItemKind = ItemKind::new("agreement", "AGREEMENT#version / AGREEMENT", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        agreement(&self.version)
    }
}

pub fn consent(user_id: &Id, version: &Id) -> Key<Consent> {
    Key::new(format!("USER#{user_id}"), format!("CONSENT#{version}"))
}

impl Item for Consent {
    const KIND: ItemKind = ItemKind::new("consent", "USER#id / CONSENT#version", "", WITH_USER);

    fn key(&self) -> Key<Self> {
        consent(&self.user_id, &self.version)
    }
}
