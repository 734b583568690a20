//! Amounts of money.

use rust_decimal::prelude::ToPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};

/// An amount of money in fen, a hundredth of a yuan.
pub type Fen = i64;

/// The most that any one price, rate or deposit may be: 100,000 yuan.
pub const MAX_PRICE_FEN: Fen = 10_000_000;

/// Rounds half a fen up.
pub(crate) fn round_to_fen(amount: Decimal) -> Fen {
    amount.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero).to_i64().unwrap_or(Fen::MAX)
}
