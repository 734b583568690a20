//! Topping up a wallet. The balance itself is in `money`, since any order can spend it.

mod top_up;

pub use top_up::{TopUp, TopUpBonus, TopUpState, TopUpTerms};
