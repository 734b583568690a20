//! How a fee divides between platform, worker and merchant.

use rust_decimal::Decimal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fen::round_to_fen;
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

/// `part` out of `whole` of an amount, rounded half up. Nothing, out of a whole of nothing.
pub fn fraction_of(amount_fen: Fen, part: i64, whole: i64) -> Fen {
    (2 * amount_fen * part + whole).checked_div(2 * whole).unwrap_or(0)
}

/// Divides an amount in whole fen by weight. The odd fen go to the largest remainders, and the first among equals.
pub fn allocate(amount_fen: Fen, weights: &[i64]) -> Vec<Fen> {
    let whole = weights.iter().sum::<i64>().max(1);
    let mut parts: Vec<_> = weights.iter().map(|weight| amount_fen * weight / whole).collect();
    let mut by_remainder = Vec::from_iter(0..weights.len());
    by_remainder.sort_by_key(|index| std::cmp::Reverse(amount_fen * weights[*index] % whole));
    let odd_fen = amount_fen - parts.iter().sum::<Fen>();
    by_remainder.into_iter().take(odd_fen as usize).for_each(|index| parts[index] += 1);
    parts
}
