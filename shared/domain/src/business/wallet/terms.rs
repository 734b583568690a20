//! How much can be topped up, and what bonus it earns.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::refusal::{at_most, require, within};
use crate::{Fen, Id, MAX_PRICE_FEN, Reason, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TopUpBonus {
    pub from_fen: Fen,
    pub bonus_fen: Fen,
}

/// What the platform or a merchant offers one customer now.
#[derive(Clone, Copy)]
pub struct TopUpTerms<'a> {
    /// `None` is the platform.
    pub merchant_id: Option<&'a Id>,
    pub max_fen: Fen,
    /// Empty for a customer who has had all the bonuses that they can.
    pub bonuses: &'a [TopUpBonus],
    pub hold_seconds: u32,
}

impl TopUpTerms<'_> {
    pub fn validate(max_fen: Fen, bonuses: &[TopUpBonus]) -> Result<(), Refusal> {
        within("max_top_up_fen", max_fen, 0..=MAX_PRICE_FEN)?;
        at_most("top_up_bonuses", bonuses, 20)?;
        bonuses.iter().try_for_each(|step| {
            within("from_fen", step.from_fen, 1..=MAX_PRICE_FEN)?;
            within("bonus_fen", step.bonus_fen, 1..=step.from_fen)
        })
    }

    /// Refuses an amount that cannot be topped up.
    pub fn bonus_fen(&self, amount_fen: Fen) -> Result<Fen, Refusal> {
        require(self.max_fen > 0, Reason::SwitchedOff)?;
        within("top_up:amount_fen", amount_fen, 1..=self.max_fen)?;
        let reached = self.bonuses.iter().filter(|step| step.from_fen <= amount_fen);
        Ok(reached.map(|step| step.bonus_fen).max().unwrap_or(0))
    }
}
