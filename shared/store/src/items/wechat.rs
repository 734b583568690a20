use nightdesk_domain::Id;
use nightdesk_domain::accounts::onboarding::Onboarding;
use nightdesk_domain::venues::code::MiniProgramCode;

use super::FOR_GOOD;
use crate::{Item, ItemKind, Key};

pub(super) const KINDS: &[ItemKind] = &[Onboarding::KIND, MiniProgramCode::KIND];

pub fn onboarding(merchant_id: &Id) -> Key<Onboarding> {
    Key::new(format!("MERCHANT#{merchant_id}"), "ONBOARDING")
}

impl Item for Onboarding {
    const KIND: ItemKind = ItemKind::new("onboarding", "MERCHANT#id / ONBOARDING", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        onboarding(&self.merchant_id)
    }
}

pub fn mini_program_code(scene: &Id) -> Key<MiniProgramCode> {
    Key::new(format!("SCENE#{scene}"), "CODE")
}

impl Item for MiniProgramCode {
    const KIND: ItemKind = ItemKind::new("mini_program_code", "SCENE#scene / CODE", "", FOR_GOOD);

    fn key(&self) -> Key<Self> {
        mini_program_code(&self.scene)
    }
}
