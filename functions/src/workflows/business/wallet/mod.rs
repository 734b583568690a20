//! Topping up a wallet.

pub mod balances;
pub mod stored_value;
pub mod top_ups;
