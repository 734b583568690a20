//! Topping up the platform's wallet, or stored value at a merchant. The balances are in `money`, since orders spend them.

mod terms;
mod top_up;

pub use terms::{TopUpBonus, TopUpTerms};
pub use top_up::{TopUp, TopUpState};
