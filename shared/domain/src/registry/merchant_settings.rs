//! What an owner sets for all of a merchant's venues.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::accounts::limits::Concessions;
use crate::wallet::{TopUpBonus, TopUpTerms};
use crate::{Fen, Id, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MerchantRules {
    /// The largest top-up of stored value. 0 switches them off, and balances can still be spent.
    pub max_top_up_fen: Fen,
    /// The merchant pays for them.
    pub top_up_bonuses: Vec<TopUpBonus>,
    /// What each venue manager can give away in one business day. More needs an owner's approval.
    pub manager_limits: Concessions,
}

impl Default for MerchantRules {
    fn default() -> Self {
        Self {
            max_top_up_fen: 500_000,
            top_up_bonuses: Vec::new(),
            manager_limits: Concessions::USUAL_LIMITS,
        }
    }
}

impl MerchantRules {
    pub fn validate(&self) -> Result<(), Refusal> {
        TopUpTerms::validate(self.max_top_up_fen, &self.top_up_bonuses)?;
        self.manager_limits.validate()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MerchantSettings {
    pub merchant_id: Id,
    pub rules: MerchantRules,
}

impl MerchantSettings {
    pub fn top_up_terms(&self, platform: &Settings) -> TopUpTerms<'_> {
        TopUpTerms {
            merchant_id: Some(&self.merchant_id),
            max_fen: self.rules.max_top_up_fen,
            bonuses: &self.rules.top_up_bonuses,
            hold_seconds: platform.hold_seconds,
        }
    }
}
