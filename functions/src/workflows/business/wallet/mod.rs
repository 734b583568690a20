//! Topping up a wallet.

pub mod top_ups;
