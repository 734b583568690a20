//! How a fee divides between platform, worker and merchant.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::pricing::round_to_fen;
use crate::refusal::within;
use crate::{Fen, Refusal};

/// Stored on the order, so that a later change of rates reaches neither its split nor its refunds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SplitRates {
    /// The platform's part, such as `"0.1"`.
    pub commission: Decimal,
    /// The merchant has what these two leave.
    pub worker: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shares {
    pub commission_fen: Fen,
    pub worker_fen: Fen,
    pub merchant_fen: Fen,
}

impl SplitRates {
    pub fn validate(self) -> Result<(), Refusal> {
        within("commission", self.commission, Decimal::ZERO..=Decimal::ONE)?;
        within("worker", self.worker, Decimal::ZERO..=Decimal::ONE - self.commission)
    }

    pub fn divide(self, amount_fen: Fen) -> Shares {
        let worker_fen = part_of(amount_fen, self.worker);
        let commission_fen = part_of(amount_fen, self.commission).min(amount_fen - worker_fen);
        Shares { commission_fen, worker_fen, merchant_fen: amount_fen - worker_fen - commission_fen }
    }
}

pub fn part_of(amount_fen: Fen, rate: Decimal) -> Fen {
    round_to_fen(Decimal::from(amount_fen) * rate)
}
